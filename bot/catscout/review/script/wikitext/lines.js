// Tells the lines of running text from those that hold only templates, categories and the like.

const { COMMENT, INCLUSION_TAG } = require( './mask.js' );
const { replaceElements } = require( './scan.js' );

const ELEMENT = '\x03';
const PROSE = new RegExp( `[^\\s${ COMMENT }${ INCLUSION_TAG }${ ELEMENT }]` );
const SWITCH = /__[^\s_]+__/g;
const TABLE_START = new RegExp( `^[\\s:${ COMMENT }]*\\{\\||<table\\b`, 'gi' );
const TABLE_END = new RegExp( `^[\\s${ COMMENT }]*\\|\\}|</table\\s*>`, 'gi' );

/**
 * @typedef {Object} Line A template or a comment counts as part of one line, however long it is.
 * @property {number} start
 * @property {number} end Before the line break.
 * @property {Object[]} elements
 * @property {boolean} isProse
 * @property {boolean} isInTable
 */

function count( pattern, line ) {
	return ( line.match( pattern ) || [] ).length;
}

/**
 * @param {Object} scanned From `scan`.
 * @param {Object[]} elements Those of its outer elements that are not running text.
 * @return {Line[]}
 */
function splitLines( scanned, elements ) {
	const skeleton = replaceElements(
		scanned.shown.slice( 0, scanned.end ),
		elements,
		( element ) => ELEMENT.repeat( element.end - element.start )
	);
	let start = 0;
	let next = 0;
	let openTables = 0;
	return skeleton.split( '\n' ).map( ( text ) => {
		const end = start + text.length;
		const first = next;
		while ( next < elements.length && elements[ next ].start < end ) {
			next++;
		}
		openTables += count( TABLE_START, text );
		const line = {
			start,
			end,
			elements: elements.slice( first, next ),
			isProse: PROSE.test( text.replace( SWITCH, '' ) ),
			isInTable: openTables > 0
		};
		openTables = Math.max( 0, openTables - count( TABLE_END, text ) );
		start = end + 1;
		return line;
	} );
}

module.exports = { splitLines };
