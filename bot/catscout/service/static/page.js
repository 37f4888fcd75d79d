/**
 * The service's front page. Whatever comes from a user or from the wiki is set as text, never as markup.
 */
'use strict';

( function () {
	const byId = ( id ) => document.getElementById( id );
	const percent = new Intl.NumberFormat( 'en', { style: 'percent' } );
	const TIMEOUT_MS = 60000;
	const MOST_SURE = 0.99; // an estimate is never shown as certain

	function element( tag, className, ...children ) {
		const made = document.createElement( tag );
		made.className = className;
		made.append( ...children );
		return made;
	}

	function row( candidate ) {
		return element(
			'li',
			'',
			element( 'span', '', percent.format( Math.min( candidate.probability, MOST_SURE ) ) ),
			element( 'bdi', 'category', candidate.category ),
			...( candidate.reasons || [] ).map( ( reason ) => element( 'span', 'reason', reason ) )
		);
	}

	function section( heading, note, candidates ) {
		if ( !candidates.length ) {
			return [];
		}
		return [
			element( 'h2', '', heading ),
			element( 'p', 'note', note ),
			element( 'ul', '', ...candidates.map( row ) )
		];
	}

	function showAnswer( answer ) {
		const suggestions = answer.candidates.filter( ( candidate ) => candidate.suggested );
		const guesses = answer.candidates.filter( ( candidate ) => candidate.guess );
		const summary = answer.silence ? `No suggestion: ${ answer.silence }.` : `Suggested: ${ suggestions.length }.`;
		const has = answer.categories.length ? ` The page is already in: ${ answer.categories.join( '; ' ) }.` : '';
		byId( 'status' ).textContent = summary + has;
		byId( 'answer' ).replaceChildren(
			...section( 'Suggestions', 'The bot would offer these.', suggestions ),
			...section( 'Guesses', 'These are less sure. Check them with care.', guesses )
		);
	}

	function readAnswer( response ) {
		return response.json().then( ( body ) => {
			if ( response.ok ) {
				showAnswer( body );
			} else {
				byId( 'status' ).textContent = `That did not work: ${ body.error }.`;
			}
		} );
	}

	function ask( event ) {
		event.preventDefault();
		const text = byId( 'text' );
		const page = { title: byId( 'title' ).value, guesses: true };
		if ( text.required || text.value.trim() ) {
			page.text = text.value;
		}
		byId( 'submit' ).disabled = true;
		byId( 'status' ).textContent = 'Working…';
		byId( 'answer' ).replaceChildren();
		fetch( 'suggest', {
			method: 'POST',
			headers: { 'Content-Type': 'application/json' },
			body: JSON.stringify( page ),
			signal: AbortSignal.timeout( TIMEOUT_MS )
		} )
			.then( readAnswer )
			.catch( () => {
				byId( 'status' ).textContent = 'The service did not answer. Try again in a moment.';
			} )
			.then( () => {
				byId( 'submit' ).disabled = false;
			} );
	}

	function describe( health ) {
		byId( 'model' ).textContent = `The model was trained on ${ health.trained.slice( 0, 10 ) }.`;
		if ( health.wiki ) {
			byId( 'text' ).required = false;
			byId( 'intro' ).append( ` Or give only the title of a page on ${ new URL( health.wiki ).host }.` );
		}
	}

	byId( 'form' ).addEventListener( 'submit', ask );
	fetch( 'health' ).then( ( response ) => response.json() ).then( describe );
}() );
