// Turns the bot's post on a talk page into a review.

const { loadReviews } = require( '../deciding/loading.js' );
const { Review } = require( '../deciding/review.js' );
const { SavedPage } = require( '../deciding/saved-page.js' );
const settings = require( '../settings.json' );
const { heading } = require( '../ui/heading.js' );
const { Panel } = require( '../ui/panel.js' );
const { rowOnReport } = require( '../wiki/published.js' );
const { isStruck, uncover } = require( './markup.js' );

/**
 * A post is written once. The report says which of its suggestions still stand, and for which revision.
 *
 * @param {jQuery} $content
 * @param {Object} published From `readPublished`.
 * @return {Promise}
 */
function drawPost( $content, published ) {
	const [ posted ] = published.rows;
	const $post = $content.find( `.catscout-review[data-page="${ Number( posted.id ) }"]` ).last();
	if ( !$post.length ) {
		return Promise.resolve();
	}
	return rowOnReport( posted.id ).then( ( row ) => {
		const { title, revision } = row || posted;
		const facts = Object.assign( {}, posted, { title, revision } );
		const review = new Review( new SavedPage( posted.id ), facts, settings.report );
		for ( const choice of review.choices ) {
			choice.isWithdrawn = !row || !row.suggestions.some( ( suggestion ) => choice.equals( suggestion ) );
		}
		const isEdited = published.edited.has( posted.id ) || isStruck( $post );
		if ( isEdited ) {
			review.untickAll();
		} else {
			$post.empty();
		}
		uncover( $post, $content );
		$post.addClass( 'catscout-card' ).append( heading( review ), new Panel( review ).$element );
		return loadReviews( [ review ] );
	} );
}

module.exports = { drawPost };
