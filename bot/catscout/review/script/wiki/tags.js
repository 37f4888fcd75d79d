// This wiki's names for {{Uncategorized}} and {{Multiple issues}}.

const { names } = require( '../settings.json' );
const { TEMPLATE } = require( '../wikitext/scan.js' );
const { wildcards } = require( '../wildcards.js' );
const { pagesBy, queryPages } = require( './api.js' );
const { site, withoutPrefix } = require( './site.js' );

const WITH_REDIRECTS = { prop: 'redirects', rdnamespace: TEMPLATE, rdlimit: 'max' };
const WRAPPER = 'Multiple issues';

let lookup = null;

function namesOf( pages ) {
	const templates = pages.filter( ( page ) => page.ns === TEMPLATE );
	return templates.concat( ...templates.map( ( page ) => page.redirects || [] ) )
		.map( ( page ) => withoutPrefix( page.title ) );
}

// A local template is known by a redirect from a name that we know, or by its link to the English one.
function testFor( english, typed ) {
	const known = typed.map( ( name ) => site.parse( name.replace( /[{}]/g, '' ), TEMPLATE ) )
		.filter( Boolean )
		.map( ( title ) => title.name );
	const titles = known.map( ( name ) => `Template:${ name }` );
	const translation = { generator: 'langbacklinks', glbllang: 'en', glbltitle: `Template:${ english }` };
	return Promise.all( [
		pagesBy( 'titles', titles, Object.assign( { redirects: true }, WITH_REDIRECTS ) ),
		queryPages( Object.assign( translation, WITH_REDIRECTS ) )
	] ).then( ( [ named, translated ] ) => wildcards( known.concat( namesOf( named ), namesOf( translated ) ) ) );
}

/**
 * @return {Promise<{isUncategorized: Function, isWrapper: Function}>} The wiki is asked once.
 */
function readTags() {
	lookup = lookup || Promise.all( [
		testFor( 'Uncategorized', names.uncategorizedTemplates ),
		testFor( WRAPPER, [ WRAPPER ] )
	] ).then( ( [ isUncategorized, isWrapper ] ) => ( { isUncategorized, isWrapper } ), ( error ) => {
		lookup = null;
		throw error;
	} );
	return lookup;
}

module.exports = { readTags };
