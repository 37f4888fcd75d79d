// A review's choices and buttons, the same on a report, on a talk page, on an article and in the editor.

const actions = require( '../deciding/actions.js' );
const { offerReplacements } = require( '../deciding/replacements.js' );
const { say } = require( '../words.js' );
const { ChoiceView } = require( './choice-view.js' );
const { box, button, diffLink, element, fill, keepingFocus } = require( './elements.js' );
const { preview } = require( './preview.js' );

class Panel {
	/**
	 * @param {Object} review
	 * @param {jQuery} [$row] What holds the focus for this review, if more than the panel does.
	 */
	constructor( review, $row ) {
		this.review = review;
		this.views = [];
		this.previewed = null;
		this.input = null;

		const $guesses = element( 'div', 'shortlist', element( 'span', 'shortlist-label', say( 'guesses' ) ) );
		this.groups = { suggestion: element( 'div', '' ), guess: $guesses, other: element( 'div', '' ) };
		this.$warning = element( 'div', 'warning' );
		this.$preview = element( 'div', '' );
		this.$input = element( 'div', '' ).prop( 'hidden', true );
		this.$status = element( 'span', 'status' ).attr( 'role', 'status' );
		this.$accept = this.actionButton( 'accept' );
		this.$reject = this.actionButton( 'reject' );
		this.$undo = button( 'undo', say( 'undo' ), () => this.act( 'undo' ) );
		this.$other = button( 'quiet other', say( 'other' ), () => this.openInput() );
		this.$element = box(
			'panel',
			this.$warning,
			this.groups.suggestion,
			this.groups.guess,
			this.groups.other,
			this.$preview,
			this.$input,
			element( 'div', 'buttons', this.$accept, this.$reject, this.$undo, this.$other, this.$status )
		);
		this.$row = ( $row || this.$element ).attr( 'tabindex', -1 );
		review.onChange( () => keepingFocus( this.$row, () => this.render() ) );
		this.render();
	}

	actionButton( action ) {
		return button( action, say( action ), () => this.act( action ) )
			.attr( 'title', say( `${ action }-label`, { page: this.review.title } ) );
	}

	// "accept", "reject" or "undo".
	act( action ) {
		return this.review.perform( actions[ action ] );
	}

	tick( choice, isTicked ) {
		this.review.tick( choice, isTicked );
		offerReplacements( [ this.review ] );
	}

	pick( typed, instead ) {
		return this.review.perform( ( review ) => actions.pick( review, typed, instead ) ).then( ( error ) => {
			offerReplacements( [ this.review ] );
			return !error;
		} );
	}

	togglePreview( choice ) {
		const onPick = ( name ) => this.pick( name, choice )
			.then( ( isPicked ) => isPicked && this.previewed === choice && this.togglePreview( choice ) );
		this.previewed = this.previewed === choice ? null : choice;
		keepingFocus( this.$row, () => {
			fill( this.$preview, ...( this.previewed ? [ preview( choice.name, onPick ) ] : [] ) );
			this.render();
		} );
	}

	// Few rows ever need the box, so neither it nor its library is loaded before.
	openInput() {
		mw.loader.using( 'oojs-ui-widgets' ).then( () => {
			if ( !this.input ) {
				const { CategoryInput } = require( './category-input.js' );
				this.input = new CategoryInput()
					.on( 'choose', ( name ) => this.pick( name ).then( ( isPicked ) => isPicked && this.closeInput() ) )
					.on( 'cancel', () => this.closeInput() );
				this.$input.append( this.input.$element );
			}
			this.$input.prop( 'hidden', false );
			this.input.focus();
		} );
	}

	closeInput() {
		keepingFocus( this.$row, () => this.$input.prop( 'hidden', true ) );
		this.input.setValue( '' );
	}

	warning() {
		const { page, hasChanged, scoredRevision } = this.review;
		if ( page && page.obstacle ) {
			return [ say( page.obstacle ) ];
		}
		if ( this.review.wouldLeaveUncategorized() ) {
			return [ say( 'last-category' ) ];
		}
		return hasChanged ? [ say( 'changed' ), ' ', diffLink( say( 'changes' ), page.revision, scoredRevision ) ] : [];
	}

	renderChoices() {
		for ( const choice of this.review.choices.slice( this.views.length ) ) {
			const view = new ChoiceView( this, choice, this.views.length + 1 );
			this.views.push( view );
			( this.groups[ choice.origin ] || this.groups.other ).append( view.$element );
		}
		this.views.forEach( ( view ) => view.render( view.choice === this.previewed ) );
		this.groups.guess.prop( 'hidden', !this.review.choices.some( ( choice ) => choice.origin === 'guess' ) );
	}

	render() {
		const { review } = this;
		const { message, page } = review;
		const open = review.choices.filter( ( choice ) => review.isOpen( choice ) );
		const warning = this.warning();
		this.renderChoices();
		fill( this.$warning, ...warning );
		this.$accept.prop( 'hidden', !open.length );
		// Only what stands on a report can be rejected.
		this.$reject.prop( 'hidden', !review.report || !open.some( ( choice ) => choice.isFromBot ) );
		this.$undo.prop( 'hidden', !page || !review.lastDecision() );
		this.$other.prop( 'hidden', !page || Boolean( page.obstacle ) );
		this.$element.attr( 'aria-busy', String( review.isBusy || !page ) );
		// An obstacle is said once, and where a screen reader will notice it.
		this.$warning.prop( 'hidden', !warning.length || Boolean( message && message.text === warning[ 0 ] ) );
		this.$status.text( review.isBusy ? '…' : message && message.text || '' )
			.toggleClass( 'catscout-error', Boolean( message && message.isError ) );
	}
}

module.exports = { Panel };
