// One choice: its tick, its names, its reasons, and what has become of it.

const { say, sayInPieces } = require( '../words.js' );
const { button, categoryLink, checkbox, diffLink, element, fill, pageLink } = require( './elements.js' );

const LAST_DIGIT = 9;

function wording( { add, remove } ) {
	if ( !remove ) {
		return null;
	}
	return add ? 'replace' : 'remove';
}

function label( choice ) {
	const name = ( category ) => category && element( 'b', '', categoryLink( category ) );
	const names = { add: name( choice.add ), remove: name( choice.remove ) };
	return wording( choice ) ? sayInPieces( wording( choice ), names ) : [ names.add ];
}

function reasons( why ) {
	return why.map( ( piece ) => typeof piece === 'string' ? piece : pageLink( ...piece ) );
}

function outcomeKey( review, choice, outcome ) {
	if ( outcome !== 'accepted' ) {
		return outcome;
	}
	if ( choice.remove ) {
		return choice.add ? 'replaced' : 'removed';
	}
	if ( !review.decisionOn( choice ) ) {
		return 'present';
	}
	if ( !review.destination.isSaved ) {
		return 'inserted';
	}
	return review.page.isDraft ? 'accepted-draft' : 'accepted';
}

class ChoiceView {
	/**
	 * @param {Object} panel
	 * @param {Object} choice
	 * @param {number} number The key that ticks it.
	 */
	constructor( panel, choice, number ) {
		this.review = panel.review;
		this.choice = choice;
		this.shown = null;
		this.$checkbox = checkbox( ( isTicked ) => panel.tick( choice, isTicked ) )
			.attr( 'aria-label', wording( choice ) ? say( wording( choice ), choice ) : choice.add );
		this.$outcome = element( 'span', 'outcome' ).attr( 'aria-live', 'polite' );
		const previewLabel = say( 'preview-label', { category: choice.name } );
		this.$preview = button( 'quiet look', '', () => panel.togglePreview( choice ) )
			.attr( { title: previewLabel, 'aria-label': previewLabel, 'aria-expanded': 'false' } );
		const $line = element(
			'div', 'line',
			element( 'span', 'label', ...label( choice ) ),
			' ',
			element( 'span', 'trail', element( 'span', 'percent', choice.percent ), this.$preview ),
			' ',
			this.$outcome
		);
		const why = choice.origin === 'suggestion' ? reasons( choice.why ) : [];
		this.$element = element(
			'div', 'choice',
			element( 'label', 'tick', this.$checkbox ).attr( 'data-key', number <= LAST_DIGIT ? number : null ),
			element( 'div', 'words', $line, element( 'div', 'why', ...why ) )
		).attr( { 'data-category': choice.name, 'data-origin': choice.origin } );
	}

	render( isPreviewed ) {
		const { choice, review } = this;
		const outcome = review.outcomeOf( choice );
		const isWaiting = !review.page;
		this.$checkbox.prop( {
			checked: choice.isTicked && ( isWaiting || review.isOpen( choice ) ),
			disabled: !review.isOpen( choice )
		} );
		this.$element.attr( 'data-outcome', outcome );
		this.$preview.attr( 'aria-expanded', String( isPreviewed ) );

		const key = outcomeKey( review, choice, outcome );
		const decision = outcome && review.decisionOn( choice );
		const revision = decision && decision.outcome === outcome && decision.revision;
		// Drawing it again would have screen readers say it again.
		if ( this.shown !== `${ key } ${ revision }` ) {
			this.shown = `${ key } ${ revision }`;
			const link = revision ? [ ' · ', diffLink( say( 'diff' ), revision ) ] : [];
			fill( this.$outcome, ...( key ? [ element( 'span', 'verdict', say( key ) ), ...link ] : [] ) );
		}
	}
}

module.exports = { ChoiceView };
