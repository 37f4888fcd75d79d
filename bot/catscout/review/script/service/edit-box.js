// The wikitext editor. The changes go into its box, and the saving is left to the editor.

const { site } = require( '../wiki/site.js' );
const { applyChanges } = require( '../wikitext/changes.js' );
const { Unsaved } = require( './unsaved.js' );

const NO_TAGS = { isUncategorized: () => false, isWrapper: () => false };

// It goes through textSelection, which syntax highlighters and VisualEditor's source mode take over.
class EditBox extends Unsaved {
	constructor( $textarea ) {
		super();
		this.$textarea = $textarea;
		this.steps = [];
	}

	getText() {
		return this.$textarea.textSelection( 'getContents' );
	}

	setText( text ) {
		const focused = document.activeElement;
		const scrolled = this.$textarea.scrollTop();
		this.$textarea.textSelection( 'setContents', text );
		this.$textarea.scrollTop( scrolled );
		focused.focus( { preventScroll: true } );
	}

	read() {
		return Promise.resolve( this.pageWith( this.getText() ) );
	}

	// The editor may have typed on while the wiki was being asked, so the changes go into the text as it is now.
	write( page, { rewrite } ) {
		const before = this.getText();
		const after = rewrite( before );
		this.setText( after );
		this.steps.push( { before, after } );
		return Promise.resolve( { page: this.pageWith( after ) } );
	}

	undo( page, decision ) {
		const { before, after } = this.steps.pop();
		const text = this.getText();
		const rules = { site, tags: NO_TAGS, isDraft: page.isDraft, inherited: [] };
		this.setText( text === after ? before : applyChanges( text, this.reversed( decision ), rules ) );
		return Promise.resolve();
	}
}

module.exports = { EditBox };
