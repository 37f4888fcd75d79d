// Turns the rows of a report into reviews.

const { loadReviews } = require( '../deciding/loading.js' );
const { Review } = require( '../deciding/review.js' );
const { SavedPage } = require( '../deciding/saved-page.js' );
const { checkbox, element } = require( '../ui/elements.js' );
const { heading } = require( '../ui/heading.js' );
const { listenForKeys } = require( '../ui/keys.js' );
const { Panel } = require( '../ui/panel.js' );
const { Toolbar } = require( '../ui/toolbar.js' );
const { say } = require( '../words.js' );
const { isStruck, uncover } = require( './markup.js' );

const PLACES = 'table.catscout-report > tbody > tr[id], ul.catscout-nothing > li[id]';
const LABELLED_CELLS = 'td.catscout-match, td.catscout-categories:has(a), td.catscout-note';

// The first place for each row. What stands in a note is an editor's.
function findPlaces( $content ) {
	const places = new Map();
	for ( const place of $content.find( PLACES ).toArray() ) {
		if ( !places.has( place.id ) && !place.closest( '.catscout-note' ) ) {
			places.set( place.id, $( place ) );
		}
	}
	return places;
}

// In a table, the page goes into the first cell, whatever that now calls itself.
function cellsOf( $place ) {
	if ( $place.is( 'li' ) ) {
		return { $page: $place, $choices: $place };
	}
	return { $page: $place.children().first(), $choices: $place.children( '.catscout-choices' ).first() };
}

// The cells no longer stand under the heads of their columns, so those that could be mistaken get the head's words.
function labelCells( $place ) {
	for ( const cell of $place.children( LABELLED_CELLS ).toArray() ) {
		const head = cell.closest( 'table' ).rows[ 0 ].cells[ cell.cellIndex ];
		if ( head && cell.textContent.trim() ) {
			cell.dataset.column = head.textContent.trim();
		}
	}
}

class Row {
	constructor( review, $place, isEdited ) {
		const { $page, $choices } = cellsOf( $place );
		const hasNote = $place.children( '.catscout-note, .catscout-note ~ *' ).text().trim() !== '';
		if ( isEdited || hasNote ) {
			review.untickAll();
		}
		this.review = review;
		this.element = $place.addClass( 'catscout-row' )[ 0 ];
		this.isSelected = false;
		this.panel = new Panel( review, $place );
		this.$select = checkbox( ( isTicked ) => this.select( isTicked ) )
			.attr( { title: say( 'select-label', { page: review.title } ), disabled: true } );
		review.onChange( () => this.$select.prop( { checked: this.isSelected, disabled: !review.page } ) );

		labelCells( $place );

		// What an editor has struck or written stays in sight.
		const $original = $page.add( $choices ).contents().detach();
		$page.append( heading( review, element( 'label', 'tick select', this.$select ) ) );
		if ( isEdited ) {
			$choices.append( element( 'div', 'edited', element( 'i', '', say( 'edited' ) ), ' ', $original ) );
		}
		$choices.append( this.panel.$element );
	}

	isShown() {
		return this.panel.$element[ 0 ].offsetParent !== null;
	}

	select( isSelected ) {
		if ( this.review.page && isSelected !== this.isSelected ) {
			this.isSelected = isSelected;
			this.review.notify();
		}
	}
}

/**
 * @param {jQuery} $content
 * @param {Object} published From `readPublished`.
 * @return {Promise}
 */
function drawReport( $content, published ) {
	const report = mw.config.get( 'wgPageName' ).replace( /_/g, ' ' );
	const places = findPlaces( $content );
	const rows = [];
	for ( const facts of published.rows ) {
		const $place = places.get( `catscout-${ facts.id }` );
		const { $page, $choices } = $place ? cellsOf( $place ) : {};
		if ( $place && $choices.length ) {
			const isEdited = published.edited.has( facts.id ) || isStruck( $choices );
			uncover( $page.add( $choices ), $content );
			rows.push( new Row( new Review( new SavedPage( facts.id ), facts, report ), $place, isEdited ) );
		}
	}
	if ( rows.length ) {
		$content.addClass( 'catscout-active' ).append( new Toolbar( rows ).$element );
		listenForKeys( rows );
	}
	return loadReviews( rows.map( ( row ) => row.review ) );
}

module.exports = { drawReport };
