// The bot's markup is only a place to draw in. Anyone can edit it, so nothing that is saved is read from it.

const STRUCK = 's, del, strike, [style*=line-through]';

/**
 * Takes away the styles by which an editor could hide, clip or cover part of what the script draws.
 *
 * @param {jQuery} $place
 * @param {jQuery} $content
 */
function uncover( $place, $content ) {
	$place.parentsUntil( $content ).addBack().removeAttr( 'style' );
}

// The script's own boxes can then lie on top. Wikitext can borrow any class that raises an element.
function flatten( $content ) {
	for ( const { style } of $content.find( '[class], [id], [style]' ).toArray() ) {
		style.setProperty( 'z-index', 'auto', 'important' );
	}
}

function isStruck( $markup ) {
	return $markup.closest( STRUCK ).length > 0 || $markup.find( STRUCK ).length > 0;
}

module.exports = { uncover, flatten, isStruck };
