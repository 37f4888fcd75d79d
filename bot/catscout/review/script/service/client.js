// Asks `catscout serve` about a text.

const { service, words } = require( '../settings.json' );
const { categoryName } = require( '../wiki/categories.js' );
const { percent, Refusal, say } = require( '../words.js' );

const TIMEOUT_MILLISECONDS = 15000;
const TOO_LARGE = 413;

// A newer service may know kinds of evidence for which this script has no words.
function inLocalWords( evidence ) {
	return evidence
		.filter( ( { kind } ) => words[ `reason-${ kind }` ] )
		.map( ( { kind, items } ) => say( `reason-${ kind }`, {
			items: kind === 'frequent' ? Number( items[ 0 ] ) : items.join( ', ' )
		} ) )
		.join( say( 'semicolon' ) );
}

// The answer comes from another host, so only real names of categories get into wikitext.
function choices( candidates ) {
	return candidates
		.map( ( candidate ) => ( {
			add: categoryName( candidate.category ),
			percent: percent( candidate.probability ),
			why: [ inLocalWords( candidate.evidence || [] ) ]
		} ) )
		.filter( ( choice ) => choice.add );
}

/**
 * @param {{title: string, text: string}} page
 * @return {Promise<{suggestions: Object[], guesses: Object[]}>}
 */
function askService( { title, text } ) {
	const answer = Promise.resolve( $.ajax( {
		url: `${ service }/suggest`,
		method: 'POST',
		contentType: 'application/json',
		data: JSON.stringify( { title, text, guesses: true } ),
		dataType: 'json',
		timeout: TIMEOUT_MILLISECONDS
	} ) );
	return answer.then( ( { candidates } ) => ( {
		suggestions: choices( candidates.filter( ( candidate ) => candidate.suggested ) ),
		guesses: choices( candidates.filter( ( candidate ) => candidate.guess && !candidate.suggested ) )
	} ) ).catch( ( failure ) => {
		throw new Refusal( failure.status === TOO_LARGE ? 'too-large' : 'service-down' );
	} );
}

module.exports = { askService };
