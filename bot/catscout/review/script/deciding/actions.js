// What an editor can do with a review. Each is for `Review.perform`, and looks at the wiki afresh before it writes.

const { Categories, categoryName } = require( '../wiki/categories.js' );
const { controls } = require( '../wiki/controls.js' );
const { site } = require( '../wiki/site.js' );
const { readTags } = require( '../wiki/tags.js' );
const { applyChanges } = require( '../wikitext/changes.js' );
const { Refusal } = require( '../words.js' );
const { summarize } = require( './summary.js' );

function asChange( { add, remove } ) {
	return { add, remove };
}

function requireTicks( choices ) {
	if ( !choices.length ) {
		throw new Refusal( 'nothing-ticked' );
	}
}

// Refuses if the page or the lists are no longer what the editor saw.
function checkPage( review, chosen, page, tags ) {
	const hasChanged = review.see( page, tags );
	if ( page.obstacle ) {
		throw new Refusal( page.obstacle );
	}
	if ( hasChanged ) {
		throw new Refusal( 'changed-now' );
	}
	if ( chosen.some( ( choice ) => [ 'rejected', 'withdrawn' ].includes( review.outcomeOf( choice ) ) ) ) {
		throw new Refusal( 'decided-meanwhile' );
	}
	const stuck = chosen.find( ( { remove } ) => page.has( remove ) && !page.removable.includes( remove ) );
	if ( stuck ) {
		throw new Refusal( 'from-template', { category: stuck.remove } );
	}
}

// Refuses a category that has been renamed, deleted or hidden since it was offered.
function checkCategory( review, choice, categories ) {
	const { redirect, exists, isHidden } = categories.get( choice.add );
	if ( redirect || !exists || ( isHidden && choice.isFromBot ) ) {
		choice.isTicked = false;
		choice.isWithdrawn = true;
		if ( redirect ) {
			review.offer( 'own', { add: categories.target( choice.add ).name, remove: choice.remove } );
		}
		throw new Refusal( 'category-changed', { category: choice.add } );
	}
}

// A category that redirects to a new one is the same category under an old name.
function redirectsTo( added, page, categories ) {
	return page.removable
		.map( ( name ) => ( { add: categories.target( name ).name, remove: name } ) )
		.filter( ( { add, remove } ) => add !== remove && added.includes( add ) );
}

function write( review, choices, changes, tags, { batch, maxlag } ) {
	const { page } = review;
	const rules = { site, tags, isDraft: page.isDraft, inherited: page.inherited };
	const rewrite = ( text ) => applyChanges( text, changes, rules );
	const edit = { rewrite, changes, tags, maxlag, summary: summarize( changes, review ) };
	return review.destination.write( page, edit ).then( ( receipt ) => {
		review.see( receipt.page, tags, receipt.page );
		review.setDecisions( review.decisions.concat( {
			outcome: 'accepted',
			changes: choices.map( asChange ),
			dropped: changes.map( ( change ) => change.remove ),
			revision: receipt.revision,
			batch
		} ) );
	} );
}

/**
 * @param {Object} review
 * @param {{batch: number, maxlag: number}} [pacing] For one of many.
 * @return {Promise}
 */
function accept( review, pacing = {} ) {
	const chosen = review.ticked();
	const wasAnnounced = review.wouldLeaveUncategorized();
	requireTicks( chosen );
	return Promise.all( [ review.destination.read(), readTags(), controls.refresh() ] ).then( ( [ page, tags ] ) => {
		checkPage( review, chosen, page, tags );
		if ( review.wouldLeaveUncategorized() && ( !wasAnnounced || pacing.batch ) ) {
			throw new Refusal( 'last-category' );
		}
		const open = chosen.filter( ( choice ) => !choice.isDoneOn( page ) );
		const additions = open.filter( ( choice ) => choice.add );
		const added = additions.map( ( choice ) => choice.add );
		if ( !open.length ) {
			return;
		}
		return new Categories().load( added.length ? added.concat( page.removable ) : [] ).then( ( categories ) => {
			additions.forEach( ( choice ) => checkCategory( review, choice, categories ) );
			return write( review, open, open.concat( redirectsTo( added, page, categories ) ), tags, pacing );
		} );
	} );
}

function reject( review ) {
	const ticked = review.ticked();
	const chosen = ticked.filter( ( choice ) => choice.isFromBot );
	requireTicks( ticked );
	if ( !chosen.length ) {
		review.untickAll();
		return;
	}
	return controls.reject( review, chosen.map( ( choice ) => choice.name ) ).then( ( { line, revision } ) => {
		review.untickAll();
		for ( const choice of chosen ) {
			choice.isInsistedOn = false;
		}
		if ( revision ) {
			const decision = { outcome: 'rejected', changes: chosen.map( asChange ), dropped: [], revision, line };
			review.setDecisions( review.decisions.concat( decision ) );
		}
	} );
}

function undoEdit( review, decision, maxlag ) {
	const { destination } = review;
	const look = () => Promise.all( [ destination.read(), readTags() ] ).then( ( [ page, tags ] ) => {
		review.see( page, tags );
		return page;
	} );
	// The undo is saved even if the second look fails, and Accept looks again in any case.
	return look().then( ( page ) => destination.undo( page, decision, maxlag ) ).then( () => look().catch( () => {} ) );
}

// Takes back the latest decision. Its choices come back ticked, ready for the other button.
function undo( review, { maxlag } = {} ) {
	const decision = review.lastDecision();
	if ( !decision ) {
		throw new Refusal( 'nothing-to-undo' );
	}
	const names = decision.changes.map( ( change ) => change.add || change.remove );
	const undoing = decision.outcome === 'rejected' ?
		controls.withdraw( review, names, decision.line ) :
		undoEdit( review, decision, maxlag );
	return undoing.then( () => {
		for ( const change of decision.changes ) {
			review.offer( 'own', change ).isTicked = !review.hasChanged;
		}
		review.setDecisions( review.decisions.slice( 0, -1 ) );
		return 'undone';
	} );
}

/**
 * Ticks a category that the editor has typed or picked.
 *
 * @param {Object} review
 * @param {string} typed
 * @param {Object} [instead] The choice that it is meant to take the place of.
 * @return {Promise}
 */
function pick( review, typed, instead ) {
	const name = categoryName( typed );
	return new Categories().load( name ? [ name ] : [] ).then( ( categories ) => {
		const category = categories.target( name );
		if ( !category.exists || category.redirect ) {
			throw new Refusal( 'no-such-category', { category: name || typed } );
		}
		const remove = instead && instead.remove !== category.name ? instead.remove : null;
		const choice = review.offer( 'own', { add: category.name, remove } );
		if ( instead ) {
			instead.isTicked = false;
		}
		choice.isTicked = true;
		choice.isInsistedOn = true;
	} );
}

module.exports = { accept, reject, undo, pick };
