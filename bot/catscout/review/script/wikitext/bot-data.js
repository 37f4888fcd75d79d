// Finds what the bot itself wrote on a page that anyone can edit.
//
// Its own save keeps other people's words, so a revision by the bot proves nothing. Only the edit summary is the
// bot's alone, and that names the digest of one block of data.

const { sha256 } = require( '../sha256.js' );

const DIGEST = /\(catscout sha256:([0-9a-f]{64})\)$/;
const ROW_START = /^(?:\|-|<li) id="catscout-(\d+)"/;
const NOTE_CELL = '| class="catscout-note" |';

function digestIn( summary ) {
	const match = DIGEST.exec( summary );
	return match && match[ 1 ];
}

/**
 * @param {string} text A revision by the bot.
 * @param {string} summary Its edit summary.
 * @return {{format: number, kind: string, rows: Object[]}|null}
 */
function vouchedData( text, summary ) {
	const block = /<!-- catscout:data\n([^<>]*)\n-->/g;
	let match;
	while ( ( match = block.exec( text ) ) ) {
		if ( sha256( match[ 1 ] ) === digestIn( summary ) ) {
			const [ header, ...rows ] = match[ 1 ].split( '\n' ).map( ( line ) => JSON.parse( line ) );
			return { format: header.format, kind: header.kind, rows };
		}
	}
	return null;
}

// The wikitext of each row of a report without its notes, by page id.
function rowTexts( text ) {
	const rows = new Map();
	let id = null;
	for ( const line of text.split( '\n' ) ) {
		const start = ROW_START.exec( line );
		id = start ? Number( start[ 1 ] ) : id;
		if ( line.startsWith( NOTE_CELL ) ) {
			id = null;
		} else if ( id ) {
			rows.set( id, `${ rows.get( id ) || '' }${ line }\n` );
			id = line.startsWith( '<li' ) ? null : id;
		}
	}
	return rows;
}

function postText( text, id ) {
	const start = text.lastIndexOf( `<div class="catscout-review" data-page="${ id }"` );
	return start < 0 ? null : text.slice( start ).split( '\n</div>', 1 )[ 0 ];
}

/**
 * @param {Object} data From `vouchedData`.
 * @param {string} written The page as the bot left it.
 * @param {string} current
 * @return {Set<number>} The ids of the rows that someone has since struck or changed.
 */
function editedRows( data, written, current ) {
	const ids = data.rows.map( ( row ) => row.id );
	if ( data.kind === 'talk' ) {
		return new Set( ids.filter( ( id ) => postText( written, id ) !== postText( current, id ) ) );
	}
	const before = rowTexts( written );
	const after = rowTexts( current );
	return new Set( ids.filter( ( id ) => before.get( id ) !== after.get( id ) ) );
}

module.exports = { digestIn, vouchedData, editedRows };
