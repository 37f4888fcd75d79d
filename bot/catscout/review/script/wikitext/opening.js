// The first sentences of a page, as plain text.

const { splitLines } = require( './lines.js' );
const { COMMENT, INCLUSION_TAG, OPAQUE } = require( './mask.js' );
const { scan, replaceElements, MAIN } = require( './scan.js' );

const FILE = 6;
const LENGTH = 280;
// Enough markup for that much text. The patterns below never see more.
const MOST_MARKUP = 4000;
const MASKED = new RegExp( `[${ COMMENT }${ INCLUSION_TAG }${ OPAQUE }]`, 'g' );
const INNERMOST_LINK = /\[\[([^[\]|]*)(?:\|((?:[^[\]]|\[[^[\]]*\])*))?\]\]/g;

function runningText( text, site ) {
	const scanned = scan( text, site );
	const apart = scanned.outer.filter( ( element ) => element.kind !== 'mention' );
	const blank = ( element ) => OPAQUE.repeat( element.end - element.start );
	const blanked = replaceElements( scanned.shown, apart, blank );
	return splitLines( scanned, apart )
		.filter( ( line ) => line.isProse && !line.isInTable )
		.map( ( line ) => blanked.slice( line.start, line.end ).replace( MASKED, '' ) )
		.filter( ( line ) => !line.startsWith( '=' ) )
		.map( ( line ) => line.replace( /^[*#:;]+|^-{4,}/, '' ) )
		.join( ' ' );
}

function withoutLinks( text, site ) {
	const label = ( link, target, typedLabel ) => {
		const title = site.parse( target, MAIN );
		const isPicture = title && title.namespace === FILE && !target.startsWith( ':' );
		return isPicture ? '' : typedLabel || target.replace( /^:/, '' );
	};
	// Twice, for the links in a picture's caption.
	return text.replace( INNERMOST_LINK, label ).replace( INNERMOST_LINK, label )
		.replace( /\[(?:https?:)?\/\/[^\s[\]]*\s?([^[\]]*)\]/g, '$1' );
}

function shorten( text ) {
	const characters = Array.from( text );
	if ( characters.length <= LENGTH ) {
		return text;
	}
	return characters.slice( 0, LENGTH ).join( '' ).replace( /\s\S{0,20}$/, '' ) + '…';
}

function plainText( text, site ) {
	const plain = withoutLinks( runningText( text, site ).slice( 0, MOST_MARKUP ), site )
		.replace( /<br\b[^<>]*>/gi, ' ' )
		.replace( /<\/?[a-z][^<>]*>|'{2,}|__[^\s_]+__/gi, '' )
		.replace( /\s+/g, ' ' )
		// Templates for dates and pronunciation leave their punctuation behind.
		.replace( /([(（])[ ,;、，；]+/g, '$1' )
		.replace( / ?[(（][)）]/g, '' );
	return site.decode( plain ).trim();
}

/**
 * @param {string} text
 * @param {Object} site
 * @return {string} Empty if the page has no running text.
 */
function opening( text, site ) {
	// A long article's first section is nearly always enough, and much quicker to read.
	const [ lead ] = text.split( '\n==', 1 );
	const start = plainText( lead, site );
	const isEnough = lead === text || ( start.length > LENGTH && !start.includes( '{{' ) );
	return shorten( isEnough ? start : plainText( text, site ) );
}

module.exports = { opening };
