// Puts "Suggest categories" on articles and drafts, and into their editors.

const { SavedPage } = require( '../deciding/saved-page.js' );
const settings = require( '../settings.json' );
const { isDraftNamespace, USER } = require( '../wiki/site.js' );
const { SuggestionBox } = require( './asking.js' );
const { addToEditor } = require( './edit-box.js' );

function isArticleOrDraft() {
	const namespace = mw.config.get( 'wgNamespaceNumber' );
	if ( namespace === USER ) {
		const [ owner, subpage ] = mw.config.get( 'wgTitle' ).split( '/' );
		return Boolean( subpage ) && owner !== settings.bot;
	}
	const watched = mw.config.get( 'wgContentNamespaces' ).concat( settings.namespaces );
	return watched.includes( namespace ) || isDraftNamespace( namespace );
}

// At the foot, where the categories are.
function addToArticle() {
	const suggestions = new SuggestionBox( new SavedPage( mw.config.get( 'wgArticleId' ) ) );
	// VisualEditor draws the content anew after it has saved.
	mw.hook( 'wikipage.content' ).add( () => {
		suggestions.$element.appendTo( document.getElementById( 'mw-content-text' ) );
	} );
}

function addButtons( isCurrentView ) {
	if ( !isArticleOrDraft() || !mw.config.get( 'wgIsProbablyEditable' ) || mw.config.get( 'wgIsMainPage' ) ) {
		return;
	}
	if ( isCurrentView && !mw.config.get( 'wgIsRedirect' ) ) {
		addToArticle();
	}
	mw.hook( 'wikipage.editform' ).add( ( $form ) => {
		mw.loader.using( 'jquery.textSelection' ).then( () => addToEditor( $form ) );
	} );
}

module.exports = { addButtons };
