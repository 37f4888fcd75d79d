// The button "Suggest categories", and the box in which the service's answer is reviewed.

const { offerReplacements } = require( '../deciding/replacements.js' );
const { Review } = require( '../deciding/review.js' );
const { box, button, element, fill } = require( '../ui/elements.js' );
const { Panel } = require( '../ui/panel.js' );
const { controls } = require( '../wiki/controls.js' );
const { Refusal, say } = require( '../words.js' );
const { askService } = require( './client.js' );

function reviewOf( destination ) {
	return Promise.all( [ destination.read(), controls.refresh() ] ).then( ( [ page ] ) => {
		if ( page.obstacle ) {
			throw new Refusal( 'unsuitable' );
		}
		return askService( page ).then( ( answer ) => {
			const row = Object.assign( { id: page.id, title: page.title, revision: page.revision }, answer );
			const review = new Review( destination, row, null );
			review.see( page, null, page );
			return review;
		} );
	} );
}

function describeFailure( error ) {
	return error instanceof Refusal ? error.message : say( 'load-failed', { error: error.message } );
}

class SuggestionBox {
	constructor( destination ) {
		this.destination = destination;
		this.isAsking = false;
		this.$status = element( 'div', 'status' ).attr( 'role', 'status' );
		this.$result = element( 'div', '' );
		this.$answer = element( 'div', 'card', this.$status, this.$result ).prop( 'hidden', true );
		this.$element = box( 'service', button( 'suggest', say( 'suggest' ), () => this.ask() ), this.$answer );
		if ( !destination.isSaved ) {
			// Following a link must not cost the editor their text.
			this.$element.on( 'click', 'a', ( event ) => {
				event.currentTarget.target = '_blank';
			} );
		}
	}

	// Nothing is sent to the service before this is called.
	ask() {
		this.$answer.prop( 'hidden', false );
		if ( this.isAsking ) {
			return;
		}
		this.isAsking = true;
		this.$status.text( say( 'loading' ) );
		reviewOf( this.destination ).then( ( review ) => {
			fill( this.$result, new Panel( review ).$element );
			offerReplacements( [ review ] );
			return say( review.choices.some( ( choice ) => choice.isFromBot ) ? 'service-intro' : 'service-nothing' );
		} ).catch( describeFailure ).then( ( line ) => {
			this.isAsking = false;
			this.$status.text( line );
		} );
	}
}

module.exports = { SuggestionBox };
