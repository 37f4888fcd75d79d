// Fetches the rows that the bot's own account published on a page.

const settings = require( '../settings.json' );
const { digestIn, editedRows, vouchedData } = require( '../wikitext/bot-data.js' );
const { read, revisionTexts } = require( './api.js' );

const FORMAT = 2;
const REVISIONS_SEARCHED = 50;
const MOST_PARTS = 50;

// The account may also have made edits by hand. If a summary is hidden, what came before it may be out of date.
function latestByBot( target ) {
	const byBot = { prop: 'revisions', rvprop: 'ids|comment', rvuser: settings.bot, rvlimit: REVISIONS_SEARCHED };
	return read( Object.assign( byBot, target ) ).then( ( { query } ) => {
		const page = query.pages[ 0 ];
		const revision = ( page.revisions || [] ).find( ( edit ) => edit.commenthidden || digestIn( edit.comment ) );
		return { title: page.title, revision };
	} );
}

function dataOf( revision, texts ) {
	const data = vouchedData( texts.get( revision.revid ) || '', revision.comment || '' );
	return data && Object.assign( data, { isTooNew: data.format > FORMAT } );
}

/**
 * @param {number} id A report or a talk page.
 * @param {number} viewed The revision of it that is on the screen.
 * @return {Promise<Object|null>} As from `vouchedData`, with `edited` as from `editedRows`, and `isTooNew`.
 */
function readPublished( id, viewed ) {
	return latestByBot( { pageids: id } ).then( ( { revision } ) => {
		if ( !revision ) {
			return null;
		}
		return revisionTexts( [ revision.revid, viewed ] ).then( ( texts ) => {
			const data = dataOf( revision, texts );
			if ( data && !data.isTooNew ) {
				data.edited = editedRows( data, texts.get( revision.revid ), texts.get( viewed ) || '' );
			}
			return data;
		} );
	} );
}

/**
 * @param {number} id An article.
 * @param {string} [report]
 * @param {number} [part]
 * @return {Promise<Object|null>} Its row on the main report, if it still has one.
 */
function rowOnReport( id, report = settings.report, part = 1 ) {
	const target = { titles: part === 1 ? report : `${ report }/${ part }`, redirects: true };
	return latestByBot( target ).then( ( { title, revision } ) => {
		if ( !revision || part > MOST_PARTS ) {
			return null;
		}
		return revisionTexts( [ revision.revid ] ).then( ( texts ) => {
			const data = dataOf( revision, texts );
			const row = data && data.kind === 'report' && data.rows.find( ( candidate ) => candidate.id === id );
			return row || rowOnReport( id, part === 1 ? title : report, part + 1 );
		} );
	} );
}

module.exports = { readPublished, rowOnReport };
