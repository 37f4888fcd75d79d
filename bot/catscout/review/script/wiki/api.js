// Requests to the wiki, with native promises, batches and continuation.

const BATCH = 50;
// Fifty long titles do not fit into an address. The header tells a wiki farm that the request only reads.
const READ_BY_POST = { headers: { 'Promise-Non-Write-API-Action': 'true' } };

const api = new mw.Api( { parameters: { formatversion: 2, errorformat: 'plaintext' } } );

class ApiError extends Error {
	constructor( code, reply ) {
		super( reply && reply.errors ? reply.errors[ 0 ].text : code );
		this.code = code;
	}
}

function settled( request ) {
	return new Promise( ( resolve, reject ) => {
		request.then( resolve, ( code, reply ) => reject( new ApiError( code, reply ) ) );
	} );
}

function read( parameters ) {
	return settled( api.post( Object.assign( { action: 'query' }, parameters ), READ_BY_POST ) );
}

function edit( parameters ) {
	// If the login has run out, the edit must not be saved under an address or a temporary account.
	const guard = { action: 'edit', assertuser: mw.config.get( 'wgUserName' ) };
	return settled( api.postWithEditToken( Object.assign( guard, parameters ) ) );
}

function mergeInto( pages, page ) {
	const key = page.title || page.pageid;
	const known = pages.get( key ) || {};
	for ( const name of Object.keys( page ) ) {
		known[ name ] = Array.isArray( known[ name ] ) ? known[ name ].concat( page[ name ] ) : page[ name ];
	}
	pages.set( key, known );
}

// All the pages of a query, however many replies they take.
function queryPages( parameters ) {
	const pages = new Map();
	const ask = ( continuation ) => read( Object.assign( {}, parameters, continuation ) ).then( ( reply ) => {
		( reply.query && reply.query.pages || [] ).forEach( ( page ) => mergeInto( pages, page ) );
		return reply.continue ? ask( reply.continue ) : Array.from( pages.values() );
	} );
	return ask( {} );
}

function batches( values ) {
	const count = Math.ceil( values.length / BATCH );
	return Array.from( { length: count }, ( _, index ) => values.slice( index * BATCH, ( index + 1 ) * BATCH ) );
}

// Runs a step for each item, one after the other, as wikis ask of their clients.
function inTurn( items, step ) {
	return items.reduce( ( previous, item ) => previous.then( () => step( item ) ), Promise.resolve() );
}

/**
 * @param {string} key "titles", "pageids" or "revids".
 * @param {Array} values Any number.
 * @param {Object} parameters
 * @return {Promise<Object[]>}
 */
function pagesBy( key, values, parameters ) {
	const pages = [];
	const ask = ( batch ) => queryPages( Object.assign( { [ key ]: batch }, parameters ) )
		.then( ( more ) => pages.push( ...more ) );
	return inTurn( batches( Array.from( new Set( values ) ) ), ask ).then( () => pages );
}

// Null if the text is hidden.
function textOf( revision ) {
	const slot = revision && revision.slots && revision.slots.main;
	return slot && typeof slot.content === 'string' ? slot.content : null;
}

/**
 * @param {number[]} ids
 * @return {Promise<Map<number,string|null>>} The texts of those revisions that still exist.
 */
function revisionTexts( ids ) {
	return pagesBy( 'revids', ids, { prop: 'revisions', rvprop: 'ids|content', rvslots: 'main' } ).then( ( pages ) => {
		const revisions = [].concat( ...pages.map( ( page ) => page.revisions || [] ) );
		return new Map( revisions.map( ( revision ) => [ revision.revid, textOf( revision ) ] ) );
	} );
}

function pause( seconds ) {
	return new Promise( ( resolve ) => {
		setTimeout( resolve, seconds * 1000 );
	} );
}

module.exports = { ApiError, read, edit, queryPages, pagesBy, revisionTexts, textOf, batches, inTurn, pause };
