// Applies or undoes many rows, one edit at a time and no faster than the wiki allows this account.

const { pause, read } = require( '../wiki/api.js' );
const { Refusal } = require( '../words.js' );
const { accept, undo } = require( './actions.js' );

const LEAST_SECONDS_BETWEEN = 1;
// MediaWiki 1.43 counts an edit through the API twice. The rest is for the edits that the account makes besides.
const SHARE_OF_LIMIT = 0.4;
const MAXLAG = 5;
const SECONDS_AFTER = { maxlag: 5, ratelimited: 60 };
const ATTEMPTS = 4;
// These concern one page. Any other fault, such as a block or a filter, would meet the next edit too.
const PROTECTED = /protected/;
const NO_CONNECTION = [ 'not-saved', 'unknown' ];

function secondsBetweenEdits() {
	return read( { meta: 'userinfo', uiprop: 'ratelimits' } ).then( ( { query } ) => {
		const limits = query.userinfo.ratelimits.edit || {};
		const gaps = Object.keys( limits ).map( ( group ) => limits[ group ].seconds / limits[ group ].hits );
		return Math.max( LEAST_SECONDS_BETWEEN, ...gaps.map( ( gap ) => gap / SHARE_OF_LIMIT ) );
	} );
}

function concernsOnePage( error ) {
	return error instanceof Refusal ? !NO_CONNECTION.includes( error.key ) : PROTECTED.test( error.code );
}

// Zero unless the review's last decision was made in a batch.
function batchOf( review ) {
	return review.page && review.lastDecision() && review.lastDecision().batch || 0;
}

class Batch {
	/**
	 * @param {Object[]} reviews
	 * @param {boolean} isUndo
	 * @param {Function} onProgress
	 */
	constructor( reviews, isUndo, onProgress ) {
		Object.assign( this, { reviews, isUndo, onProgress } );
		this.id = Date.now();
		this.done = [];
		this.passedOver = [];
		this.fault = null;
		this.isRunning = true;
		this.isStopped = false;
		this.stopped = new Promise( ( resolve ) => {
			this.wake = resolve;
		} );
	}

	// An edit that is on its way is finished.
	stop() {
		this.isStopped = true;
		this.wake();
	}

	wait( seconds ) {
		return Promise.race( [ pause( seconds ), this.stopped ] );
	}

	run() {
		return secondsBetweenEdits().then( ( gap ) => this.step( 0, gap, ATTEMPTS ) ).catch( ( error ) => {
			this.fault = error;
		} ).then( () => {
			this.isRunning = false;
			this.onProgress();
		} );
	}

	act( review ) {
		const pacing = { batch: this.id, maxlag: MAXLAG };
		if ( this.isUndo ) {
			// The editor may have undone this row by hand while it waited for its turn.
			if ( !batchOf( review ) ) {
				throw new Refusal( 'nothing-to-undo' );
			}
			return undo( review, pacing );
		}
		if ( review.page.obstacle || ( review.hasChanged && !review.ticked().length ) ) {
			throw new Refusal( review.page.obstacle || 'changed-now' );
		}
		return accept( review, pacing );
	}

	step( index, gap, attempts ) {
		const review = this.reviews[ index ];
		if ( !review || this.isStopped ) {
			return Promise.resolve();
		}
		return review.perform( () => this.act( review ) ).then( ( error ) => {
			if ( error && error.code in SECONDS_AFTER && attempts > 1 ) {
				return this.wait( SECONDS_AFTER[ error.code ] ).then( () => this.step( index, gap, attempts - 1 ) );
			}
			if ( error && !concernsOnePage( error ) ) {
				throw error;
			}
			if ( error ) {
				this.passedOver.push( { review, error } );
			} else {
				this.done.push( review );
			}
			this.onProgress();
			const isLast = index === this.reviews.length - 1;
			return this.wait( error || isLast ? 0 : gap ).then( () => this.step( index + 1, gap, ATTEMPTS ) );
		} );
	}
}

// The reviews whose last decision belongs to the latest batch.
function latestBatch( reviews ) {
	const latest = Math.max( ...reviews.map( batchOf ) );
	return latest ? reviews.filter( ( review ) => batchOf( review ) === latest ) : [];
}

module.exports = { Batch, latestBatch };
