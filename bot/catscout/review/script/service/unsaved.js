// What the two editors share. Like `SavedPage`, each is a place where a review's changes go.

const { Page } = require( '../wiki/pages.js' );

class Unsaved {
	constructor() {
		this.isSaved = false;
	}

	pageWith( text ) {
		return new Page( {
			id: mw.config.get( 'wgArticleId' ),
			title: mw.config.get( 'wgPageName' ).replace( /_/g, ' ' ),
			namespace: mw.config.get( 'wgNamespaceNumber' ),
			revision: 0,
			text
		} );
	}

	// For an Undo after the editor has typed on.
	reversed( decision ) {
		return decision.changes.map( ( { add, remove } ) => ( { add: remove, remove: add } ) );
	}

	recall() {
		return [];
	}

	remember() {}
}

module.exports = { Unsaved };
