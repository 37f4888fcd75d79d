'use strict';

const assert = require( 'node:assert/strict' );
const { it } = require( 'node:test' );
const { fillIn } = require( '../../../bot/catscout/review/script/wording.js' );

const say = ( text, values, language = 'en' ) => fillIn( text, values, language ).join( '' );

it( 'chooses plural forms by the language', () => {
	const forms = ( language, counts ) => counts.map( ( n ) => say( '{{PLURAL:$n|a|b|c|d|e|f}}', { n }, language ) ).join( '' );
	assert.equal( forms( 'en', [ 1, 0, 2 ] ), 'abb' );
	assert.equal( forms( 'ru', [ 21, 3, 11 ] ), 'abc' );
	assert.equal( forms( 'ar', [ 0, 1, 2, 3, 11, 100 ] ), 'abcdef' );
	assert.equal( say( '{{PLURAL:$n|a|b}}', { n: 5 }, 'pl' ), 'b' );
} );

it( 'writes numbers as the language does', () => {
	assert.equal( say( '$n', { n: 12345 }, 'de' ), '12.345' );
} );

it( 'fills each value in once, as it is', () => {
	assert.equal( say( '${a}s $b $$ $unknown', { a: '$b', b: '{{PLURAL:$a|$&}}' } ), '$bs {{PLURAL:$a|$&}} $ $unknown' );
} );
