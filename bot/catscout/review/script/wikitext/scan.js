// Finds the templates, category links and language links of a page, in one pass.

const { mask, COMMENT } = require( './mask.js' );

const MAIN = 0;
const TEMPLATE = 10;
const CATEGORY = 14;
const LONGEST_NAME = 1000;
const COMMENTS = new RegExp( COMMENT, 'g' );
const LANGUAGE_PREFIX = /^\s*(?:(?:[a-z]{3}|[a-zA-Z]{2})(?:-[a-z]+)*|simple)\s*:/;

/**
 * How the wiki reads titles.
 *
 * @typedef {Object} Site
 * @property {Function} parse Takes a typed title and a default namespace. Gives
 *  `{ namespace, name }`, or null.
 * @property {Function} decode Replaces HTML entities.
 * @property {string} categoryPrefix The wiki's own word for "Category".
 * @property {string[]} defaultSort Its words for "DEFAULTSORT:".
 * @property {Function} isStub Tests the name of a template.
 */

/**
 * @typedef {Object} Element
 * @property {string} kind "template", "category", "mention" (`[[:Category:X]]`) or "language".
 * @property {string|null} name Without its namespace.
 * @property {number} start
 * @property {number} end
 * @property {Element|null} parent The template that it stands in.
 * @property {string} [call] What stands before a template's first bar: "DEFAULTSORT:Cod".
 * @property {string} [sortKey] With its bar, as typed: "|Cod, Atlantic".
 */

function readLink( match, text, site ) {
	const typed = match[ 1 ].replace( COMMENTS, '' );
	const title = typed.includes( ':' ) && site.parse( typed, MAIN );
	const start = match.index;
	const end = start + match[ 0 ].length;
	if ( title && title.namespace === CATEGORY ) {
		const kind = /^\s*:/.test( typed ) ? 'mention' : 'category';
		const sortKey = text.slice( start + '[['.length + match[ 1 ].length, end - ']]'.length );
		return { kind, name: title.name, sortKey, start, end, parent: null };
	}
	if ( LANGUAGE_PREFIX.test( typed ) && ( !title || title.namespace === MAIN ) ) {
		return { kind: 'language', name: null, start, end, parent: null };
	}
	return null;
}

function readTemplate( start, end, shown, site ) {
	const inside = shown.slice( start + '{{'.length, end - '}}'.length );
	const typed = inside.slice( 0, LONGEST_NAME ).split( '|', 1 )[ 0 ].replace( COMMENTS, '' ).trim();
	const title = site.parse( typed, TEMPLATE );
	const name = title && title.namespace === TEMPLATE ? title.name : null;
	return { kind: 'template', name, call: typed, start, end, parent: null };
}

/**
 * @param {string} text
 * @param {Site} site
 * @return {{shown: string, end: number, all: Element[], outer: Element[]}} `outer` has those
 *  that stand in no template, in the page's order. `shown` and `end` are as from `mask`.
 */
function scan( text, site ) {
	const { shown, end } = mask( text );
	const token = /\{\{|\}\}|\[\[([^[\]{}|\n]+)(?:\|[^[\]]*)?\]\]/g;
	const openings = [];
	const all = [];
	const outer = [];
	let match;
	while ( ( match = token.exec( shown ) ) ) {
		let element = null;
		if ( match[ 0 ] === '{{' ) {
			openings.push( match.index );
		} else if ( match[ 0 ] !== '}}' ) {
			element = readLink( match, text, site );
		} else if ( openings.length ) {
			element = readTemplate( openings.pop(), token.lastIndex, shown, site );
			while ( outer.length && outer[ outer.length - 1 ].start > element.start ) {
				outer.pop().parent = element;
			}
		}
		if ( element ) {
			all.push( element );
			outer.push( element );
		}
	}
	return { shown, end, all, outer };
}

/**
 * @param {string} text
 * @param {Element[]} elements In order, and none inside another.
 * @param {Function} substitute Gives the text that takes an element's place.
 * @return {string}
 */
function replaceElements( text, elements, substitute ) {
	let result = '';
	let position = 0;
	for ( const element of elements ) {
		result += text.slice( position, element.start ) + substitute( element );
		position = element.end;
	}
	return result + text.slice( position );
}

module.exports = { scan, replaceElements, MAIN, TEMPLATE, CATEGORY };
