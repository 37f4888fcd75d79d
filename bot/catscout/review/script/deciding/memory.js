// The editor's decisions, kept for as long as the browser's tab, so that Undo survives a reload and Back.

function keyOf( id ) {
	return `catscout:${ mw.config.get( 'wgWikiID' ) }:${ mw.config.get( 'wgUserId' ) }:${ id }`;
}

function recall( id ) {
	return mw.storage.session.getObject( keyOf( id ) ) || [];
}

function remember( id, decisions ) {
	mw.storage.session.setObject( keyOf( id ), decisions );
}

module.exports = { recall, remember };
