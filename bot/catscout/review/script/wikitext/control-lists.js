// Reads and writes the lines of /Rejected, and reads /Blocklist.
//
// This bridges the time until the bot's next run, which reads the lists in many more forms.

const { wildcards } = require( '../wildcards.js' );
const { mask, COMMENT } = require( './mask.js' );
const { CATEGORY, MAIN } = require( './scan.js' );

const LONGEST_LINE = 2000;
const LINK = /\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]/g;
const LINKS_AND_ID = /^((?:\[\[[^[\]]+\]\]\s*)+)(?:\(#(\d+)\))?$/;
const COMMENTS = new RegExp( COMMENT, 'g' );

function items( text ) {
	// People put a wildcard into nowiki tags to keep its star from becoming a bullet.
	return mask( text.replace( /<\/?(?:nowiki|code) ?\/?>/g, '' ) ).shown.replace( COMMENTS, '' ).split( '\n' )
		.filter( ( line ) => line.length <= LONGEST_LINE )
		.map( ( line ) => line.replace( /^(?:[*#:]+ |[*#:])?\s*/, '' ).trim() )
		.filter( Boolean );
}

function linkTargets( item ) {
	return ( item.match( LINK ) || [] ).map( ( link ) => link.replace( LINK, '$1' ) );
}

function categoryNames( typed, assumed, site ) {
	return typed.map( ( name ) => site.parse( name, assumed ) )
		.filter( ( title ) => title && title.namespace === CATEGORY )
		.map( ( title ) => title.name );
}

function titleKey( typed, site ) {
	const title = site.parse( typed, MAIN );
	return title && `${ title.namespace }:${ title.name }`;
}

/**
 * @param {string} text
 * @param {Object} site
 * @return {Function} Takes `{ id, title }` and gives the categories that were rejected for that page.
 */
function readRejections( text, site ) {
	const rejected = new Map();
	for ( const item of items( text ) ) {
		const linked = LINKS_AND_ID.exec( item );
		const [ page, ...others ] = linked ? linkTargets( linked[ 1 ] ) : item.split( '|' );
		const key = linked && linked[ 2 ] ? Number( linked[ 2 ] ) : titleKey( page, site );
		const names = categoryNames( others, linked ? MAIN : CATEGORY, site );
		// Otherwise the line names a second page.
		if ( names.length === others.length ) {
			rejected.set( key, ( rejected.get( key ) || [] ).concat( names ) );
		}
	}
	return ( { id, title } ) => ( rejected.get( id ) || [] ).concat( rejected.get( titleKey( title, site ) ) || [] );
}

/**
 * @param {string} text
 * @param {Object} site
 * @return {Function} Tests the name of a category.
 */
function readBlocklist( text, site ) {
	const entries = items( text ).map( ( item ) => {
		const links = linkTargets( item );
		const plain = item.replace( /^tree\s*:/i, '' );
		return links.length ? categoryNames( links, MAIN, site ) : categoryNames( [ plain ], CATEGORY, site );
	} );
	// A line of nothing but stars is a slip, and would block everything.
	return wildcards( [].concat( ...entries ).filter( ( name ) => /[^*\s]/.test( name ) ) );
}

function mention( name, site ) {
	return `[[:${ site.categoryPrefix }:${ name }]]`;
}

function rejectionLine( { id, title }, names, site ) {
	return `* [[:${ title }]] ${ names.map( ( name ) => mention( name, site ) ).join( ' ' ) } (#${ id })`;
}

// After a comment that was left open, the line would not count.
function withLine( text, line ) {
	const { end } = mask( text );
	const rest = text.slice( end );
	return [ text.slice( 0, end ).replace( /\n$/, '' ), line, rest ].filter( Boolean ).join( '\n' );
}

function withoutLine( text, line ) {
	return text.split( '\n' ).filter( ( other ) => other.trim() !== line ).join( '\n' );
}

module.exports = { readRejections, readBlocklist, mention, rejectionLine, withLine, withoutLine };
