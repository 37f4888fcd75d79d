// Offers to replace a page's category with the narrower one that is being added.

const { Categories } = require( '../wiki/categories.js' );

// Further up, the graph wanders off the subject.
const DEPTH = 3;

const categories = new Categories();

function parentsOf( names ) {
	const diffusing = names.map( ( name ) => categories.get( name ) ).filter( ( category ) => category.diffuses );
	return Array.from( new Set( [].concat( ...diffusing.map( ( category ) => category.parents ) ) ) );
}

function loadAncestors( names, depth ) {
	return categories.load( names ).then( () => depth > 1 ? loadAncestors( parentsOf( names ), depth - 1 ) : null );
}

function ancestors( names, depth ) {
	return depth ? parentsOf( names ).concat( ancestors( parentsOf( names ), depth - 1 ) ) : [];
}

// The main article of a category belongs in that category's parents too.
function beingAdded( review ) {
	const { page } = review;
	if ( !page || page.obstacle || !page.removable.length ) {
		return [];
	}
	const isWanted = ( choice ) => review.isOpen( choice ) ? choice.isTicked : review.decisionOn( choice );
	return review.choices
		.filter( ( choice ) => choice.add && choice.add !== page.title && isWanted( choice ) )
		.filter( ( choice ) => review.outcomeOf( choice ) !== 'rejected' )
		.map( ( choice ) => choice.add );
}

function replaceable( review ) {
	return [].concat( ...beingAdded( review ).map( ( add ) => ancestors( [ add ], DEPTH )
		.filter( ( remove ) => remove !== add && review.page.removable.includes( remove ) )
		.map( ( remove ) => ( { add, remove } ) ) ) );
}

/**
 * The offers start unticked: the bot did not suggest them.
 *
 * @param {Object[]} reviews Many at once take no more requests than one.
 * @return {Promise}
 */
function offerReplacements( reviews ) {
	const gather = ( of ) => [].concat( ...reviews.map( of ) );
	return loadAncestors( gather( beingAdded ), DEPTH )
		.then( () => categories.load( gather( replaceable ).map( ( change ) => change.remove ) ) )
		.then( () => reviews.forEach( ( review ) => {
			const count = review.choices.length;
			replaceable( review )
				.filter( ( change ) => !categories.get( change.remove ).includesAll )
				.forEach( ( change ) => review.offer( 'replacement', change ) );
			if ( review.choices.length > count ) {
				review.notify();
			}
		} ) )
		// Reviewing goes on without the offer.
		.catch( mw.log.warn );
}

module.exports = { offerReplacements };
