// "Suggest categories" in the wikitext editor. It changes the unsaved text, and leaves the saving to the editor.

const { Page } = require( '../wiki/pages.js' );
const { site } = require( '../wiki/site.js' );
const { applyChanges } = require( '../wikitext/changes.js' );
const { SuggestionBox } = require( './asking.js' );

const NO_TAGS = { isUncategorized: () => false, isWrapper: () => false };

function unsavedPage( text ) {
	return new Page( {
		id: mw.config.get( 'wgArticleId' ),
		title: mw.config.get( 'wgPageName' ).replace( /_/g, ' ' ),
		namespace: mw.config.get( 'wgNamespaceNumber' ),
		revision: 0,
		text
	} );
}

// Has the methods of `SavedPage`. It goes through textSelection, so that it also works with syntax highlighting.
class EditBox {
	constructor( $textarea ) {
		this.$textarea = $textarea;
		this.isSaved = false;
		this.steps = [];
	}

	getText() {
		return this.$textarea.textSelection( 'getContents' );
	}

	setText( text ) {
		const focused = document.activeElement;
		const scrolled = this.$textarea.scrollTop();
		this.$textarea.textSelection( 'setContents', text ).scrollTop( scrolled );
		focused.focus( { preventScroll: true } );
	}

	read() {
		return Promise.resolve( unsavedPage( this.getText() ) );
	}

	// The editor may have typed on while the wiki was being asked, so the changes go into the text as it is now.
	write( page, { rewrite } ) {
		const before = this.getText();
		const after = rewrite( before );
		this.setText( after );
		this.steps.push( { before, after } );
		return Promise.resolve( { page: unsavedPage( after ) } );
	}

	undo( page, decision ) {
		const { before, after } = this.steps.pop();
		const text = this.getText();
		const reversed = decision.changes.map( ( { add, remove } ) => ( { add: remove, remove: add } ) );
		const rules = { site, tags: NO_TAGS, isDraft: page.isDraft, inherited: [] };
		this.setText( text === after ? before : applyChanges( text, reversed, rules ) );
		return Promise.resolve();
	}

	recall() {
		return [];
	}

	remember() {}
}

function addToEditor( $form ) {
	// One section is too little to judge the page by, and its end is not the page's foot.
	const isWholePage = !$form.find( '[name=wpSection]' ).val();
	const $textarea = $form.find( '#wpTextbox1' );
	const isWritable = $textarea.length && !$textarea.prop( 'readOnly' );
	if ( isWholePage && isWritable && !$form.find( '.catscout-service' ).length ) {
		$form.find( '.editOptions' ).before( new SuggestionBox( new EditBox( $textarea ) ).$element );
	}
}

module.exports = { addToEditor };
