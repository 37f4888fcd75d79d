// A page on the wiki, as the place where a review's changes go. Editing windows have the same methods.

const { readPages } = require( '../wiki/pages.js' );
const { save } = require( '../wiki/saving.js' );
const { recall, remember } = require( './memory.js' );

class SavedPage {
	constructor( id ) {
		this.id = id;
		this.isSaved = true;
	}

	read() {
		return readPages( [ this.id ] ).then( ( pages ) => pages.get( this.id ) );
	}

	/**
	 * @param {Object} page As it was just read.
	 * @param {Object} edit It also has the `changes` and the `tags`.
	 * @param {Function} edit.rewrite Turns the text into the new one.
	 * @param {string} edit.summary
	 * @param {number} [edit.maxlag] In a batch.
	 * @return {Promise<{page: Object, revision: number}>} The page afterwards, and what `undo` needs.
	 */
	write( page, { rewrite, summary, maxlag } ) {
		const text = rewrite( page.text );
		return save( page, { text, summary, maxlag } )
			.then( ( revision ) => ( { page: page.edited( text, revision || page.revision ), revision } ) );
	}

	// MediaWiki keeps what others have written since, or refuses.
	undo( page, decision, maxlag ) {
		return save( page, { undo: decision.revision, maxlag } );
	}

	recall() {
		return recall( this.id );
	}

	remember( decisions ) {
		remember( this.id, decisions );
	}
}

module.exports = { SavedPage };
