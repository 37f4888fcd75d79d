// SHA-256, as in FIPS 180-4. Browsers withhold their own from wikis that are served over plain HTTP.
/* eslint-disable no-bitwise */

const BLOCK_BYTES = 64;
const ROUNDS = 64;

function firstPrimes( count ) {
	const primes = [];
	for ( let number = 2; primes.length < count; number++ ) {
		if ( primes.every( ( prime ) => number % prime ) ) {
			primes.push( number );
		}
	}
	return primes;
}

function fractionBits( number ) {
	return Math.floor( ( number % 1 ) * 2 ** 32 );
}

const INITIAL_HASH = firstPrimes( 8 ).map( Math.sqrt ).map( fractionBits );
const ROUND_CONSTANTS = firstPrimes( ROUNDS ).map( Math.cbrt ).map( fractionBits );

function rotate( word, bits ) {
	return ( word >>> bits ) | ( word << ( 32 - bits ) );
}

// A one bit, zeros, and the length in bits fill up the last block.
function padded( bytes ) {
	const message = new Uint8Array( Math.ceil( ( bytes.length + 9 ) / BLOCK_BYTES ) * BLOCK_BYTES );
	message.set( bytes );
	message[ bytes.length ] = 0x80;
	const view = new DataView( message.buffer );
	view.setUint32( message.length - 4, bytes.length * 8 );
	return view;
}

function schedule( message, offset ) {
	const words = new Uint32Array( ROUNDS );
	for ( let t = 0; t < 16; t++ ) {
		words[ t ] = message.getUint32( offset + 4 * t );
	}
	for ( let t = 16; t < ROUNDS; t++ ) {
		const sigma0 = rotate( words[ t - 15 ], 7 ) ^ rotate( words[ t - 15 ], 18 ) ^ ( words[ t - 15 ] >>> 3 );
		const sigma1 = rotate( words[ t - 2 ], 17 ) ^ rotate( words[ t - 2 ], 19 ) ^ ( words[ t - 2 ] >>> 10 );
		words[ t ] = words[ t - 16 ] + sigma0 + words[ t - 7 ] + sigma1;
	}
	return words;
}

function compress( state, word, round ) {
	const [ a, b, c, d, e, f, g, h ] = state;
	const sum0 = rotate( a, 2 ) ^ rotate( a, 13 ) ^ rotate( a, 22 );
	const sum1 = rotate( e, 6 ) ^ rotate( e, 11 ) ^ rotate( e, 25 );
	const choice = ( e & f ) ^ ( ~e & g );
	const majority = ( a & b ) ^ ( a & c ) ^ ( b & c );
	const mixed = h + sum1 + choice + ROUND_CONSTANTS[ round ] + word;
	return [ ( mixed + sum0 + majority ) | 0, a, b, c, ( d + mixed ) | 0, e, f, g ];
}

/**
 * @param {string} text
 * @return {string} The digest of its UTF-8, in hexadecimal.
 */
function sha256( text ) {
	const message = padded( new TextEncoder().encode( text ) );
	let hash = INITIAL_HASH;
	for ( let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES ) {
		const state = schedule( message, offset ).reduce( compress, hash );
		hash = hash.map( ( word, index ) => ( word + state[ index ] ) >>> 0 );
	}
	return hash.map( ( word ) => ( '0000000' + word.toString( 16 ) ).slice( -8 ) ).join( '' );
}

module.exports = { sha256 };
