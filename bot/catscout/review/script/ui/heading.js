// Names the page that Accept will edit, and shows its opening. Both are fetched live, so no report quotes a page.

const { site } = require( '../wiki/site.js' );
const { opening } = require( '../wikitext/opening.js' );
const { box, element, fill, pageLink } = require( './elements.js' );

/**
 * @param {Object} review
 * @param {...jQuery} beside What stands before the title.
 * @return {jQuery}
 */
function heading( review, ...beside ) {
	const $title = element( 'b', '', pageLink( review.title ) );
	const $opening = element( 'div', 'opening' ).attr( 'dir', 'auto' );
	let shown = null;
	review.onChange( () => {
		const { page } = review;
		if ( !page || page === shown ) {
			return;
		}
		if ( page.title && page.title !== $title.text() ) {
			fill( $title, pageLink( page.title ) );
		}
		// A page that is tagged for deletion may be an attack on someone.
		$opening.text( page.obstacle ? '' : opening( page.text, site ) );
		shown = page;
	} );
	return box( 'heading', element( 'div', 'title', ...beside, $title ), $opening );
}

module.exports = { heading };
