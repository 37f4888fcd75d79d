// Adds, removes and replaces the category links of a page.

const { cut } = require( './cutting.js' );
const { insertLinks } = require( './placement.js' );
const { scan, replaceElements } = require( './scan.js' );
const { withoutTag } = require( './tags.js' );

const MOST_REPEATS = 20;

/**
 * With both names, it is a replacement: the new category takes the old one's place and sort key.
 *
 * @typedef {Object} Change
 * @property {string|null} add
 * @property {string|null} remove
 */

class Editor {
	constructor( text, site, isDraft ) {
		this.text = text;
		this.site = site;
		this.isDraft = isDraft;
	}

	link( name, sortKey ) {
		const title = `${ this.site.categoryPrefix }:${ name }`;
		return this.isDraft ? `[[:${ title }]]` : `[[${ title }${ sortKey }]]`;
	}

	// Links in a template's parameters are the template's business.
	ownLinks() {
		return scan( this.text, this.site ).outer.filter( ( element ) => files( element, this.isDraft ) );
	}

	// Of two links to one category, the last gives the sort key.
	lastLink( name ) {
		return this.ownLinks().filter( ( link ) => link.name === name ).pop();
	}

	rewrite( link, name, sortKey ) {
		this.text = replaceElements( this.text, [ link ], () => this.link( name, sortKey ) );
	}

	remove( name ) {
		for ( let round = 0; round < MOST_REPEATS; round++ ) {
			const links = this.ownLinks();
			const place = links.findIndex( ( link ) => link.name === name );
			if ( place < 0 ) {
				return;
			}
			const next = links[ place + 1 ];
			const isAboveCategory = next && /^[ \t]*\n$/.test( this.text.slice( links[ place ].end, next.start ) );
			this.text = cut( this.text, links[ place ], isAboveCategory );
		}
	}
}

function files( element, isDraft ) {
	return element.kind === 'category' || ( isDraft && element.kind === 'mention' );
}

/**
 * @param {Object} scanned From `scan`.
 * @param {boolean} isDraft
 * @return {{all: string[], removable: string[]}} The categories that the text itself links.
 */
function categoriesIn( scanned, isDraft ) {
	const links = scanned.all.filter( ( element ) => files( element, isDraft ) );
	const inTemplates = new Set( links.filter( ( link ) => link.parent ).map( ( link ) => link.name ) );
	const all = Array.from( new Set( links.map( ( link ) => link.name ) ) );
	return { all, removable: all.filter( ( name ) => !inTemplates.has( name ) ) };
}

/**
 * @param {string} text
 * @param {Change[]} changes
 * @param {Object} page
 * @param {Object} page.site
 * @param {boolean} page.isDraft It gets links that file it nowhere, and keeps its tag.
 * @param {Object} page.tags As for `withoutTag`.
 * @param {string[]} page.inherited Categories that it has through templates.
 * @return {string}
 */
function applyChanges( text, changes, { site, isDraft, tags, inherited } ) {
	const editor = new Editor( text, site, isDraft );
	const present = new Set( categoriesIn( scan( text, site ), isDraft ).all.concat( inherited ) );
	const additions = changes.filter( ( change ) => change.add );
	const sortKeys = new Map( editor.ownLinks().map( ( link ) => [ link.name, link.sortKey ] ) );
	const newLinks = [];

	for ( const name of new Set( additions.map( ( change ) => change.add ) ) ) {
		const replaced = additions
			.filter( ( change ) => change.add === name && sortKeys.has( change.remove ) )
			.map( ( change ) => change.remove );
		const sortKey = replaced.map( ( old ) => sortKeys.get( old ) ).find( Boolean ) || '';
		const oldLink = replaced.map( ( old ) => editor.lastLink( old ) ).find( Boolean );
		if ( present.has( name ) ) {
			if ( sortKey && sortKeys.get( name ) === '' ) {
				editor.rewrite( editor.lastLink( name ), name, sortKey );
			}
		} else if ( oldLink ) {
			editor.rewrite( oldLink, name, sortKey );
		} else {
			newLinks.push( editor.link( name, sortKey ) );
		}
	}
	// Add before removing, while the old links still show where categories stand on this page.
	if ( newLinks.length ) {
		editor.text = insertLinks( editor.text, newLinks, site, isDraft );
	}
	for ( const { remove } of changes ) {
		if ( remove && !additions.some( ( change ) => change.add === remove ) ) {
			editor.remove( remove );
		}
	}
	const gains = additions.some( ( change ) => !present.has( change.add ) );
	return gains && !isDraft ? withoutTag( editor.text, tags, site ) : editor.text;
}

/**
 * Whether two texts differ only in the given categories, the tag and white space.
 *
 * @param {string[]} texts
 * @param {string[]} names
 * @param {Object} page As for `applyChanges`.
 * @return {boolean}
 */
function differOnlyIn( texts, names, page ) {
	const { site, isDraft, tags } = page;
	const [ first, second ] = texts.map( ( text ) => {
		const editor = new Editor( withoutTag( text, tags, site ), site, isDraft );
		const links = editor.ownLinks().filter( ( link ) => names.includes( link.name ) );
		return replaceElements( editor.text, links, () => '' ).replace( /\s+|<nowiki\/>/g, '' );
	} );
	return first === second;
}

module.exports = { applyChanges, categoriesIn, differOnlyIn };
