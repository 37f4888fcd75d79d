// What the wiki says about categories.

const { names: known } = require( '../settings.json' );
const { scan, CATEGORY } = require( '../wikitext/scan.js' );
const { wildcards } = require( '../wildcards.js' );
const { pagesBy, read, textOf } = require( './api.js' );
const { categoryTitle, site, withoutPrefix } = require( './site.js' );

const MOST_REDIRECTS = 3;
const MOST_SUBCATEGORIES = 40;
const MOST_MEMBERS = 8;
const MOST_COMPLETIONS = 10;
const NOT_DIFFUSING = new RegExp( `^(?:${ known.notDiffusing })$`, 'i' );
const ALL_INCLUDED = new RegExp( `^(?:${ known.allIncluded })$`, 'i' );

const isRedirectTemplate = wildcards( known.categoryRedirectTemplates );

/**
 * @typedef {Object} Facts
 * @property {string} name
 * @property {boolean} exists It has a page or a member.
 * @property {boolean} isHidden
 * @property {string|null} redirect
 * @property {string[]} parents
 * @property {boolean} diffuses Its members are to be left out of its parents, as is usual.
 * @property {boolean} includesAll It is meant to hold the members of its subcategories too.
 */

// The name may be typed with or without its prefix.
function categoryName( typed ) {
	const bare = typed.trim().replace( /^\[*:?|\]*$/g, '' );
	const title = [ bare, categoryTitle( bare ) ]
		.map( ( text ) => site.parse( text, CATEGORY ) )
		.find( ( parsed ) => parsed && parsed.namespace === CATEGORY );
	return title ? title.name : null;
}

function redirectTarget( record, text, templates ) {
	if ( record.redirect ) {
		return categoryName( ( /\[\[([^[\]|]*)/.exec( text ) || [] )[ 1 ] || '' );
	}
	const call = templates.find( ( template ) => isRedirectTemplate( template.name ) );
	const parameter = call && text.slice( call.start, call.end - '}}'.length ).split( '|' )[ 1 ];
	return parameter ? categoryName( parameter.replace( /^\s*1\s*=/, '' ) ) : null;
}

function visibleParents( record ) {
	return ( record.categories || [] )
		.filter( ( parent ) => !parent.hidden )
		.map( ( parent ) => withoutPrefix( parent.title ) );
}

function factsFrom( record ) {
	const text = textOf( ( record.revisions || [] )[ 0 ] ) || '';
	const templates = scan( text, site ).all.filter( ( element ) => element.kind === 'template' && element.name );
	const counts = record.categoryinfo || {};
	return {
		name: withoutPrefix( record.title ),
		exists: !record.missing || counts.size > 0,
		isHidden: Boolean( counts.hidden ),
		redirect: redirectTarget( record, text, templates ),
		parents: visibleParents( record ),
		diffuses: !templates.some( ( template ) => NOT_DIFFUSING.test( template.name ) ),
		includesAll: templates.some( ( template ) => ALL_INCLUDED.test( template.name ) )
	};
}

// Remembers what it has looked up, so make a new one for what must be true now.
class Categories {
	constructor() {
		this.facts = new Map();
	}

	get( name ) {
		return this.facts.get( name ) || { name, exists: false, redirect: null, parents: [] };
	}

	// Where its redirects end.
	target( name ) {
		let category = this.get( name );
		for ( let hop = 0; category.redirect && hop < MOST_REDIRECTS; hop++ ) {
			category = this.get( category.redirect );
		}
		return category;
	}

	// Resolves to this object, once it knows these categories and those that they redirect to.
	load( names, hops = MOST_REDIRECTS ) {
		const titles = names.filter( ( name ) => !this.facts.has( name ) ).map( categoryTitle );
		return pagesBy( 'titles', titles, {
			prop: 'info|categoryinfo|categories|revisions',
			rvprop: 'content',
			rvslots: 'main',
			clprop: 'hidden',
			cllimit: 'max'
		} ).then( ( records ) => {
			const loaded = records.map( factsFrom );
			loaded.forEach( ( facts ) => this.facts.set( facts.name, facts ) );
			const targets = loaded.map( ( facts ) => facts.redirect ).filter( Boolean );
			return targets.length && hops ? this.load( targets, hops - 1 ) : this;
		} );
	}
}

/**
 * @param {string} name
 * @return {Promise<Object>} Its parents, subcategories, some members, and how many of those two there are.
 */
function surroundings( name ) {
	const title = categoryTitle( name );
	const members = ( cmtype, cmlimit ) => ( { list: 'categorymembers', cmtitle: title, cmtype, cmlimit } );
	const own = { titles: title, prop: 'categories|categoryinfo', clprop: 'hidden', cllimit: 'max' };
	return Promise.all( [
		read( Object.assign( own, members( 'subcat', MOST_SUBCATEGORIES ) ) ),
		read( members( 'page', MOST_MEMBERS ) )
	] ).then( ( [ { query }, pages ] ) => {
		const counts = query.pages[ 0 ].categoryinfo || {};
		return {
			parents: visibleParents( query.pages[ 0 ] ),
			subcategories: query.categorymembers.map( ( member ) => withoutPrefix( member.title ) ),
			members: pages.query.categorymembers.map( ( member ) => member.title ),
			subcategoryCount: counts.subcats || 0,
			memberCount: counts.pages || 0
		};
	} );
}

// The wiki's search forgives the case, but knows only categories that have a page. So ask for the others too.
function completions( typed ) {
	const start = categoryName( typed );
	if ( !start ) {
		return Promise.resolve( [] );
	}
	return read( {
		list: 'prefixsearch|allcategories',
		pssearch: categoryTitle( start ),
		psnamespace: CATEGORY,
		pslimit: MOST_COMPLETIONS,
		acprefix: start,
		acmin: 1,
		aclimit: MOST_COMPLETIONS
	} ).then( ( { query } ) => {
		const withPage = query.prefixsearch.map( ( page ) => withoutPrefix( page.title ) );
		const withMembers = query.allcategories.map( ( entry ) => entry.category );
		return Array.from( new Set( withPage.concat( withMembers ) ) ).slice( 0, MOST_COMPLETIONS );
	} );
}

module.exports = { Categories, categoryName, surroundings, completions };
