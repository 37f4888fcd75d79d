// How this wiki reads titles, and what its namespaces are for.

const settings = require( '../settings.json' );
const { CATEGORY } = require( '../wikitext/scan.js' );
const { wildcards } = require( '../wildcards.js' );

const USER = 2;
const FILE = 6;
const HELP = 12;
const DRAFT = 118;
const DRAFT_NAME = /^(?:draft|entwurf|brouillon|bozza|borrador|rascunho|kladblok|szkic|черновик|инкубатор|مسودة|草稿)/i;

const namespaceNames = mw.config.get( 'wgFormattedNamespaces' );
// An inert document: nothing in it loads or runs.
const decoder = document.implementation.createHTMLDocument( '' ).createElement( 'textarea' );

function decode( text ) {
	return text.replace( /&#?\w{1,32};/g, ( entity ) => {
		decoder.innerHTML = entity;
		return decoder.value;
	} );
}

function unescapeUrl( text ) {
	try {
		return decodeURIComponent( text );
	} catch ( error ) {
		return text; // a per cent sign that is meant as one
	}
}

function parse( typed, assumed ) {
	const title = mw.Title.newFromText( decode( unescapeUrl( typed ) ).normalize(), assumed );
	return title && { namespace: title.getNamespaceId(), name: title.getMainText() };
}

function categoryTitle( name ) {
	return `${ namespaceNames[ CATEGORY ] }:${ name }`;
}

// Takes a title from the API.
function withoutPrefix( title ) {
	return title.slice( title.indexOf( ':' ) + 1 );
}

function isDraftNamespace( namespace ) {
	return namespace === DRAFT || ( namespace % 2 === 0 && DRAFT_NAME.test( namespaceNames[ namespace ] ) );
}

// Outside articles, files, help and categories themselves, a page may be a draft.
function takesCategories( namespace ) {
	const usual = mw.config.get( 'wgContentNamespaces' ).concat( [ FILE, HELP, CATEGORY ] );
	return usual.includes( namespace ) && namespace !== USER && !isDraftNamespace( namespace );
}

const site = {
	parse,
	decode,
	categoryPrefix: namespaceNames[ CATEGORY ],
	defaultSort: settings.names.defaultSort,
	isStub: wildcards( settings.names.stubTemplates )
};

module.exports = { site, categoryTitle, withoutPrefix, isDraftNamespace, takesCategories, USER };
