// A category's parents, subcategories and some members, so that a better one can be picked.

const { surroundings } = require( '../wiki/categories.js' );
const { say } = require( '../words.js' );
const { button, categoryLink, element, fill, pageLink, separated } = require( './elements.js' );

function part( heading, items, total, separator ) {
	const more = total > items.length ? [ ' ', say( 'more', { count: total - items.length } ) ] : [];
	const listed = items.length ? separated( items, separator ).concat( more ) : [ say( 'none' ) ];
	return [ element( 'dt', '', say( heading ) ), element( 'dd', '', ...listed ) ];
}

/**
 * @param {string} name
 * @param {Function} onPick Gets the name of a parent or subcategory.
 * @return {jQuery} It fills itself in.
 */
function preview( name, onPick ) {
	const pickable = ( category ) => button( 'chip', element( 'bdi', '', category ), () => onPick( category ) )
		.attr( 'title', say( 'pick-label', { category } ) );
	const $body = element( 'dl', '', say( 'loading' ) );
	surroundings( name ).then( ( around ) => fill(
		$body,
		...part( 'parents', around.parents.map( pickable ), around.parents.length, ' ' ),
		...part( 'subcategories', around.subcategories.map( pickable ), around.subcategoryCount, ' ' ),
		...part( 'members', around.members.map( ( title ) => pageLink( title ) ), around.memberCount, ' · ' )
	), ( error ) => fill( $body, say( 'load-failed', { error: error.message } ) ) );
	return element( 'div', 'preview', element( 'b', '', categoryLink( name ) ), $body );
}

module.exports = { preview };
