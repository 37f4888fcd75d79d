// Saves an edit, and finds out what became of it if the reply is lost.

const { Refusal } = require( '../words.js' );
const { ApiError, edit, pause, read } = require( './api.js' );

const SECONDS_BEFORE_LOOKS = [ 1, 3 ];
const NO_VERDICT = /^(?:http|ok-response-but-empty|internal_api_error)/;
const REFUSALS = {
	editconflict: 'conflict',
	articleexists: 'conflict',
	missingtitle: 'gone',
	nosuchpageid: 'gone',
	pagedeleted: 'gone',
	undofailure: 'undo-failed'
};

function ownRevisionAfter( page ) {
	const target = page.id ? { pageids: page.id } : { titles: page.title };
	const own = { prop: 'revisions', rvprop: 'ids', rvuser: mw.config.get( 'wgUserName' ), rvlimit: 1 };
	return read( Object.assign( own, target ) ).then( ( reply ) => {
		const [ revision ] = reply.query.pages[ 0 ].revisions || [];
		return revision && revision.revid > page.revision ? revision.revid : null;
	} );
}

// The wiki may still be at work on the edit, so look more than once.
function lookForEdit( page, waits ) {
	if ( !waits.length ) {
		return Promise.reject( new Refusal( 'not-saved' ) );
	}
	return pause( waits[ 0 ] ).then( () => ownRevisionAfter( page ) ).then(
		( revision ) => revision || lookForEdit( page, waits.slice( 1 ) ),
		() => {
			throw new Refusal( 'unknown' );
		}
	);
}

/**
 * @param {{id: number, title: string, revision: number}} page As it was just read. A missing page has 0 for both.
 * @param {Object} parameters
 * @return {Promise<number|null>} The new revision, or null if the edit changed nothing.
 */
function save( page, parameters ) {
	const guard = page.id ?
		{ pageid: page.id, baserevid: page.revision, nocreate: true } :
		{ title: page.title, createonly: true };
	return edit( Object.assign( guard, parameters ) ).then( ( reply ) => {
		if ( reply.edit.result !== 'Success' ) {
			throw new ApiError( reply.edit.captcha ? 'CAPTCHA' : reply.edit.result );
		}
		return reply.edit.newrevid || null;
	}, ( error ) => {
		if ( NO_VERDICT.test( error.code ) ) {
			return lookForEdit( page, SECONDS_BEFORE_LOOKS );
		}
		throw error.code in REFUSALS ? new Refusal( REFUSALS[ error.code ] ) : error;
	} );
}

module.exports = { save };
