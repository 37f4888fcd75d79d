// Asks `catscout serve` about a text.

const { reasonKinds, service } = require( '../settings.json' );
const { categoryName } = require( '../wiki/categories.js' );
const { percent, Refusal, say } = require( '../words.js' );

const TIMEOUT_MILLISECONDS = 15000;
const TOO_LARGE = 413;

// The service gives a reason in English, as in "similar pages are in it: Cod, Ling".
function inLocalWords( reason ) {
	const [ , label, items ] = /^([^:]*): (.*)$/.exec( reason ) || [];
	const kind = reasonKinds[ label ];
	if ( !kind ) {
		return reason;
	}
	return say( `reason-${ kind }`, { items: kind === 'frequent' ? Number( items.replace( /\D/g, '' ) ) : items } );
}

// The answer comes from another host, so only real names of categories get into wikitext.
function choices( candidates ) {
	return candidates
		.map( ( candidate ) => ( {
			add: categoryName( candidate.category ),
			percent: percent( candidate.probability ),
			why: [ ( candidate.reasons || [] ).map( inLocalWords ).join( say( 'semicolon' ) ) ]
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
