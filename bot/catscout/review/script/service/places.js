// Puts "Suggest categories" on articles and drafts, and into their editors.

const { SavedPage } = require( '../deciding/saved-page.js' );
const settings = require( '../settings.json' );
const { isDraftNamespace, takesCategories, USER } = require( '../wiki/site.js' );
const { SuggestionBox } = require( './asking.js' );
const { EditBox } = require( './edit-box.js' );
const { VisualEditor } = require( './visual-editor.js' );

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

// One section is too little to judge the page by, and its end is not the page's foot.
function addToEditForm( $form ) {
	const isWholePage = !$form.find( '[name=wpSection]' ).val();
	const $textarea = $form.find( '#wpTextbox1' );
	const isWritable = $textarea.length && !$textarea.prop( 'readOnly' );
	if ( isWholePage && isWritable && !$form.find( '.catscout-service' ).length ) {
		$form.find( '.editOptions' ).before( new SuggestionBox( new EditBox( $textarea ) ).$element );
	}
}

function destinationIn( target ) {
	const surface = target.getSurface();
	if ( surface.getMode() === 'source' ) {
		return target.section === null && new EditBox( $( document.getElementById( 'wpTextbox1' ) ) );
	}
	const model = surface.getModel();
	const isWholePage = model.getAttachedRoot() === model.getDocument().getDocumentNode();
	// VisualEditor's categories always file the page, and a draft's must not.
	return isWholePage && takesCategories( mw.config.get( 'wgNamespaceNumber' ) ) && new VisualEditor( target );
}

function addToVisualEditor() {
	const { target } = window.ve.init;
	const surface = target.getSurface();
	const destination = !surface.isReadOnly() && destinationIn( target );
	if ( destination ) {
		const { $element } = new SuggestionBox( destination );
		surface.$element.after( $element );
		surface.once( 'destroy', () => $element.remove() );
	}
}

function addButtons( isCurrentView ) {
	const mayEdit = mw.user.isNamed() && mw.config.get( 'wgIsProbablyEditable' );
	if ( !mayEdit || !isArticleOrDraft() || mw.config.get( 'wgIsMainPage' ) ) {
		return;
	}
	if ( isCurrentView && !mw.config.get( 'wgIsRedirect' ) ) {
		addToArticle();
	}
	mw.hook( 'wikipage.editform' ).add( ( $form ) => {
		mw.loader.using( 'jquery.textSelection' ).then( () => addToEditForm( $form ) );
	} );
	mw.hook( 've.activationComplete' ).add( addToVisualEditor );
}

module.exports = { addButtons };
