// One thing that can be ticked: a category to add, one to remove, or one to put in another's place.

const FROM_BOT = [ 'suggestion', 'guess' ];

class Choice {
	/**
	 * @param {string} origin "suggestion" or "guess" from the bot; "own", picked by the editor; or "replacement",
	 *  which the script offers when the page is in a parent of a category that is being added.
	 * @param {Object} facts
	 * @param {string|null} [facts.add]
	 * @param {string|null} [facts.remove]
	 * @param {string} [facts.percent]
	 * @param {Array} [facts.why] Pieces of text, and pairs of a title and its label.
	 */
	constructor( origin, { add = null, remove = null, percent = '', why = [] } ) {
		Object.assign( this, { origin, add, remove, percent, why } );
		this.isFromBot = FROM_BOT.includes( origin );
		this.isTicked = origin === 'suggestion';
		this.isWithdrawn = false;
		// The editor may add what someone else has rejected, by asking for it by name.
		this.isInsistedOn = false;
	}

	// The category by which /Rejected knows it.
	get name() {
		return this.add || this.remove;
	}

	equals( change ) {
		return this.add === change.add && this.remove === change.remove;
	}

	isDoneOn( page ) {
		return ( !this.add || page.has( this.add ) ) && ( !this.remove || !page.has( this.remove ) );
	}
}

module.exports = { Choice };
