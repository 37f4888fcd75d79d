// One page under review: its choices, what has become of them, and what the editor has seen of the page.

const { controls } = require( '../wiki/controls.js' );
const { site } = require( '../wiki/site.js' );
const { differOnlyIn } = require( '../wikitext/changes.js' );
const { Refusal, say } = require( '../words.js' );
const { Choice } = require( './choice.js' );

/**
 * @typedef {Object} Decision
 * @property {string} outcome "accepted" or "rejected".
 * @property {Object[]} changes
 * @property {string[]} dropped The categories that it took off the page, redirects among them.
 * @property {number} [revision] The edit that made it.
 * @property {string} [line] What it wrote on /Rejected.
 * @property {number} [batch] Is the same for decisions that were applied together.
 */

class Review {
	/**
	 * @param {Object} destination A `SavedPage`, or an editing window.
	 * @param {Object} row As the bot publishes it: `id`, `title`, `revision`, `suggestions` and `guesses`.
	 * @param {string|null} report The report that it comes from; null if it comes from the service.
	 */
	constructor( destination, row, report ) {
		Object.assign( this, { destination, report, id: row.id, title: row.title, scoredRevision: row.revision } );
		this.choices = [
			...row.suggestions.map( ( facts ) => new Choice( 'suggestion', facts ) ),
			...row.guesses.map( ( facts ) => new Choice( 'guess', facts ) )
		];
		this.decisions = destination.recall();
		this.page = null;
		this.hasChanged = false;
		this.isBusy = false;
		this.message = null;
		this.listeners = [];
		// The wiki's list of a page's categories lags behind its text, and would pass these off as a template's.
		this.onceLinked = new Set();
	}

	onChange( listener ) {
		this.listeners.push( listener );
	}

	notify() {
		this.listeners.forEach( ( listener ) => listener() );
	}

	/**
	 * Takes the page as it stands now. If it is not what the ticks were meant for, they go.
	 *
	 * @param {Object} page
	 * @param {Object} tags
	 * @param {{title: string, revision: number, text: string|null}} [earlier] What to compare it with.
	 * @return {boolean} Whether it has changed.
	 */
	see( page, tags, earlier = this.page ) {
		const isFirstLook = !this.page;
		page.inherited = page.inherited.filter( ( name ) => !this.onceLinked.has( name ) );
		page.removable.forEach( ( name ) => this.onceLinked.add( name ) );
		this.page = page;
		if ( isFirstLook ) {
			this.restoreDecisions();
		}
		const hasChanged = this.destination.isSaved && !this.isAsBefore( earlier, tags );
		if ( hasChanged ) {
			this.hasChanged = true;
			this.untickAll();
		}
		return hasChanged;
	}

	isAsBefore( earlier, tags ) {
		const { page } = this;
		if ( earlier.revision === page.revision ) {
			return true;
		}
		const changes = this.choices.concat( ...this.decisions.map( ( decision ) => decision.changes ) );
		const ours = [].concat(
			...changes.map( ( change ) => [ change.add, change.remove ] ),
			...this.decisions.map( ( decision ) => decision.dropped )
		);
		return earlier.title === page.title && typeof earlier.text === 'string' &&
			differOnlyIn( [ earlier.text, page.text ], ours, { site, tags, isDraft: page.isDraft } );
	}

	// After a reload. Someone may have reverted a decision meanwhile.
	restoreDecisions() {
		const rejected = controls.rejectedFor( this );
		const stands = ( decision, change ) => decision.outcome === 'rejected' ?
			rejected.includes( change.add || change.remove ) :
			new Choice( 'own', change ).isDoneOn( this.page );
		this.decisions = this.decisions.filter(
			( decision ) => decision.changes.some( ( change ) => stands( decision, change ) )
		);
		for ( const decision of this.decisions.filter( ( { outcome } ) => outcome === 'accepted' ) ) {
			decision.changes.forEach( ( change ) => this.offer( 'own', change ) );
		}
		// What the editor left out of a decision, they left out on purpose.
		if ( this.decisions.length ) {
			this.untickAll();
		}
	}

	// Gives the choice that is there already, if there is one.
	offer( origin, change ) {
		let choice = this.choices.find( ( other ) => other.equals( change ) );
		if ( !choice ) {
			choice = new Choice( origin, change );
			this.choices.push( choice );
		}
		return choice;
	}

	decisionOn( choice ) {
		return this.decisions.filter( ( { changes } ) => changes.some( ( change ) => choice.equals( change ) ) ).pop();
	}

	// "accepted", "rejected" or "withdrawn", whoever decided it and however; null while it is open.
	outcomeOf( choice ) {
		if ( this.page && !this.page.obstacle && choice.isDoneOn( this.page ) ) {
			return 'accepted';
		}
		if ( !choice.isFromBot || choice.isInsistedOn ) {
			return null;
		}
		if ( controls.rejectedFor( this ).includes( choice.name ) ) {
			return 'rejected';
		}
		return choice.isWithdrawn || ( choice.add && controls.isBlocked( choice.add ) ) ? 'withdrawn' : null;
	}

	isOpen( choice ) {
		return Boolean( this.page ) && !this.page.obstacle && !this.outcomeOf( choice );
	}

	ticked() {
		return this.choices.filter( ( choice ) => choice.isTicked && this.isOpen( choice ) );
	}

	tick( choice, isTicked ) {
		if ( !this.isBusy && this.isOpen( choice ) ) {
			choice.isTicked = isTicked;
			this.message = null;
		}
		this.notify();
	}

	untickAll() {
		for ( const choice of this.choices ) {
			choice.isTicked = false;
		}
	}

	// Whether accepting what is ticked would take the page's last category away.
	wouldLeaveUncategorized() {
		const ticked = this.ticked();
		const isRemoved = ( name ) => ticked.some( ( choice ) => choice.remove === name );
		return ticked.length > 0 && !ticked.some( ( choice ) => choice.add ) &&
			this.page.visibleCategories().every( isRemoved );
	}

	lastDecision() {
		return this.decisions[ this.decisions.length - 1 ];
	}

	setDecisions( decisions ) {
		this.decisions = decisions;
		this.destination.remember( decisions );
	}

	/**
	 * Runs one action at a time, and tells the editor how it went.
	 *
	 * @param {Function} action Takes this review. May resolve to the key of a message.
	 * @return {Promise<Error|null>}
	 */
	perform( action ) {
		if ( this.isBusy || !this.page ) {
			return Promise.resolve( new Refusal( 'busy' ) );
		}
		this.isBusy = true;
		this.message = null;
		this.notify();
		return Promise.resolve( this ).then( action ).then( ( key ) => {
			this.message = key ? { text: say( key ), isError: false } : null;
			return null;
		}, ( error ) => {
			this.message = { text: explain( error ), isError: true };
			return error;
		} ).then( ( error ) => {
			this.isBusy = false;
			this.notify();
			return error;
		} );
	}
}

function explain( error ) {
	if ( error instanceof Refusal ) {
		return error.message;
	}
	return error.code === 'http' ? say( 'not-saved' ) : say( 'failed', { error: error.message } );
}

module.exports = { Review, explain };
