// Fetches the pages of many reviews in few requests, and shows each batch as it comes.

const { batches, inTurn, revisionTexts } = require( '../wiki/api.js' );
const { controls } = require( '../wiki/controls.js' );
const { readPages } = require( '../wiki/pages.js' );
const { readTags } = require( '../wiki/tags.js' );
const { offerReplacements } = require( './replacements.js' );

function loadBatch( reviews ) {
	const ids = reviews.map( ( review ) => review.id );
	return Promise.all( [ readPages( ids ), controls.refresh() ] ).then( ( [ pages ] ) => {
		const edited = reviews.filter( ( review ) => pages.get( review.id ).revision !== review.scoredRevision );
		const scoredTexts = revisionTexts( edited.map( ( review ) => review.scoredRevision ) );
		return Promise.all( [ scoredTexts, edited.length ? readTags() : null ] ).then( ( [ texts, tags ] ) => {
			for ( const review of reviews ) {
				const { title, scoredRevision: revision } = review;
				review.see( pages.get( review.id ), tags, { title, revision, text: texts.get( revision ) } );
				review.notify();
			}
		} );
	} );
}

function loadReviews( reviews ) {
	return inTurn( batches( reviews ), loadBatch ).then( () => offerReplacements( reviews ) );
}

module.exports = { loadReviews };
