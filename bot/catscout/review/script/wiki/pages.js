// The pages under review, as they stand on the wiki.

const { names } = require( '../settings.json' );
const { categoriesIn } = require( '../wikitext/changes.js' );
const { scan } = require( '../wikitext/scan.js' );
const { wildcards } = require( '../wildcards.js' );
const { pagesBy, textOf } = require( './api.js' );
const { site, takesCategories, withoutPrefix } = require( './site.js' );

const isDeletionTemplate = wildcards( names.deletionTemplates );
const isDeletionCategory = wildcards( names.deletionCategories );
const isDisambiguationTemplate = wildcards( names.disambiguationTemplates );

class Page {
	/**
	 * @param {Object} facts
	 * @param {number} facts.id
	 * @param {string} facts.title
	 * @param {number} facts.namespace
	 * @param {number} facts.revision
	 * @param {string} facts.text
	 * @param {string[]} facts.categories All that the wiki lists for it.
	 * @param {string[]} facts.hidden Those of them that readers do not see.
	 * @param {string|null} facts.obstacle The message that says why it gets no categories.
	 */
	constructor( { id, title, namespace, revision, text, categories = [], hidden = [], obstacle = null } ) {
		Object.assign( this, { id, title, namespace, revision, text, hidden, obstacle } );
		this.isDraft = !takesCategories( namespace );
		const scanned = scan( text, site );
		const links = categoriesIn( scanned, this.isDraft );
		const calls = scanned.all.filter( ( element ) => element.kind === 'template' );
		this.templates = Array.from( new Set( calls.map( ( call ) => call.name ) ) );
		this.linked = links.all;
		this.removable = links.removable;
		this.inherited = categories.filter( ( name ) => !this.linked.includes( name ) );
	}

	has( name ) {
		return this.linked.includes( name ) || this.inherited.includes( name );
	}

	visibleCategories() {
		return this.linked.concat( this.inherited ).filter( ( name ) => !this.hidden.includes( name ) );
	}

	// The page after an edit of ours. The wiki's own list of its categories lags behind.
	edited( text, revision ) {
		return new Page( Object.assign( {}, this, { text, revision, categories: this.inherited } ) );
	}
}

function obstacleIn( record, { revision, text, templates }, categories ) {
	if ( !revision || record.redirect || record.contentmodel !== 'wikitext' ) {
		return 'gone';
	}
	if ( templates.some( isDeletionTemplate ) || categories.some( isDeletionCategory ) ) {
		return 'deletion';
	}
	const isMarked = record.pageprops || text.includes( '__DISAMBIG__' );
	return isMarked || templates.some( isDisambiguationTemplate ) ? 'disambiguation' : null;
}

function pageFrom( record ) {
	const text = textOf( ( record.revisions || [] )[ 0 ] );
	const memberships = record.categories || [];
	const categories = memberships.map( ( category ) => withoutPrefix( category.title ) );
	const page = new Page( {
		id: record.pageid,
		title: record.title,
		namespace: record.ns,
		revision: text === null ? 0 : record.revisions[ 0 ].revid,
		text: text || '',
		categories,
		hidden: categories.filter( ( name, index ) => memberships[ index ].hidden )
	} );
	page.obstacle = obstacleIn( record, page, categories );
	return page;
}

/**
 * @param {number[]} ids
 * @return {Promise<Map<number,Page>>} Has every id; a deleted page has an obstacle.
 */
function readPages( ids ) {
	return pagesBy( 'pageids', ids, {
		prop: 'info|revisions|categories|pageprops',
		rvprop: 'ids|content',
		rvslots: 'main',
		clprop: 'hidden',
		cllimit: 'max',
		ppprop: 'disambiguation'
	} ).then( ( records ) => new Map( records.map( ( record ) => [ record.pageid, pageFrom( record ) ] ) ) );
}

module.exports = { Page, readPages };
