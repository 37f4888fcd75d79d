// One key to move and one to decide.

const { say } = require( '../words.js' );
const { element } = require( './elements.js' );

const TYPING = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const MOVES = { j: 1, k: -1 };
const ACTIONS = {
	a: ( { panel } ) => panel.act( 'accept' ),
	r: ( { panel } ) => panel.act( 'reject' ),
	u: ( { panel } ) => panel.act( 'undo' ),
	o: ( { panel } ) => panel.openInput(),
	p: ( { panel } ) => {
		const choice = panel.previewed || panel.review.ticked()[ 0 ] || panel.review.choices[ 0 ];
		return choice && panel.togglePreview( choice );
	},
	x: ( row ) => row.select( !row.isSelected )
};
const LEGEND = [
	[ [ 'J', 'K' ], 'key-move' ],
	[ [ 'A' ], 'accept' ],
	[ [ 'R' ], 'reject' ],
	[ [ 'U' ], 'undo' ],
	[ [ '1–9' ], 'key-tick' ],
	[ [ 'P' ], 'key-preview' ],
	[ [ 'O' ], 'key-other' ],
	[ [ 'X' ], 'key-select' ]
];

// On a Russian or Arabic keyboard, and for digits on a French one, the key's place counts.
function keyOf( event ) {
	const place = /^(?:Key|Digit)(.)$/.exec( event.code );
	const character = /^[a-z\d]$/i.test( event.key ) || !place ? event.key : place[ 1 ];
	const isPunctuation = /^[ -/:-@[-`{-~]$/.test( event.key ) && event.code.startsWith( 'Key' );
	return isPunctuation ? '' : character.toLowerCase();
}

// Sorting the table changes the order.
function inOrder( rows ) {
	const byElement = new Map( rows.filter( ( row ) => row.isShown() ).map( ( row ) => [ row.element, row ] ) );
	const nodes = document.querySelectorAll( '.catscout-row' );
	return Array.from( nodes, ( node ) => byElement.get( node ) ).filter( Boolean );
}

function move( rows, current, step ) {
	const ordered = inOrder( rows );
	const firstInView = () => ordered.find( ( row ) => row.element.getBoundingClientRect().top >= 0 );
	const next = current ? ordered[ ordered.indexOf( current ) + step ] : firstInView();
	if ( next ) {
		next.element.focus( { preventScroll: true } );
		next.element.scrollIntoView( { block: 'nearest' } );
	}
}

function listenForKeys( rows ) {
	document.addEventListener( 'keydown', ( event ) => {
		if ( event.ctrlKey || event.altKey || event.metaKey || !event.key || event.target.closest( TYPING ) ) {
			return;
		}
		const key = keyOf( event );
		// Nothing is decided for a row that does not have the focus, nor by a key that is held down.
		const row = rows.find( ( candidate ) => candidate.element.contains( event.target ) );
		const choice = row && /^[1-9]$/.test( key ) && row.panel.review.choices[ key - 1 ];
		if ( MOVES[ key ] ) {
			move( rows, row, MOVES[ key ] );
		} else if ( !row || event.repeat || !( choice || ACTIONS[ key ] ) ) {
			return;
		} else if ( choice ) {
			row.panel.tick( choice, !choice.isTicked );
		} else {
			ACTIONS[ key ]( row );
		}
		event.preventDefault();
	} );
}

function legend() {
	const entry = ( [ keys, meaning ] ) => element(
		'span', '', ...keys.map( ( key ) => element( 'kbd', '', key ).attr( 'dir', 'ltr' ) ), ' ', say( meaning )
	);
	return element( 'div', 'keys', ...LEGEND.map( entry ) );
}

module.exports = { listenForKeys, legend };
