// The edit summary of an Accept.

const settings = require( '../settings.json' );
const { site } = require( '../wiki/site.js' );
const { mention } = require( '../wikitext/control-lists.js' );
const { say } = require( '../words.js' );

function links( names ) {
	return Array.from( new Set( names ), ( name ) => mention( name, site ) ).join( ' ' );
}

function describeReplacement( { add, remove } ) {
	return say( 'replace', { add: mention( add, site ), remove: mention( remove, site ) } );
}

/**
 * @param {Object[]} changes
 * @param {Object} review
 * @return {string}
 */
function summarize( changes, review ) {
	const replacements = changes.filter( ( change ) => change.add && change.remove );
	const isReplacement = ( name ) => replacements.some( ( change ) => change.add === name );
	const added = changes.filter( ( change ) => change.add && !isReplacement( change.add ) );
	const removed = changes.filter( ( change ) => !change.add );
	const categories = links( added.map( ( change ) => change.add ) );
	if ( review.report && added.length === changes.length && added.every( ( change ) => change.isFromBot ) ) {
		return say( 'accept-summary', { categories, report: `[[:${ review.report }]]` } );
	}
	const parts = [
		added.length && say( 'add-summary', { categories } ),
		...replacements.map( describeReplacement ),
		removed.length && say( 'remove', { remove: links( removed.map( ( change ) => change.remove ) ) } )
	];
	return `${ parts.filter( Boolean ).join( '; ' ) } ([[:${ review.report || settings.report }|catscout]])`;
}

module.exports = { summarize };
