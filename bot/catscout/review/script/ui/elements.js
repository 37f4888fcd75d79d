// Small pieces of the interface. Whatever comes from the wiki or the service goes in as text.

const { direction, language } = require( '../settings.json' );
const { categoryTitle } = require( '../wiki/site.js' );
const { say } = require( '../words.js' );

/**
 * Unlike jQuery's append, this never reads a string as HTML.
 *
 * @param {string} tag
 * @param {string} names Its classes, each without "catscout-".
 * @param {...(string|jQuery)} children
 * @return {jQuery}
 */
function element( tag, names, ...children ) {
	const classes = names.split( ' ' ).filter( Boolean ).map( ( name ) => `catscout-${ name }` );
	return fill( $( document.createElement( tag ) ).addClass( classes ), ...children );
}

function fill( $parent, ...children ) {
	const nodes = children.map( ( child ) => typeof child === 'string' ? document.createTextNode( child ) : child );
	return $parent.empty().append( nodes );
}

// The outermost element of anything that the script draws.
function box( names, ...children ) {
	return element( 'div', `ui ${ names }`, ...children ).attr( { lang: language, dir: direction } );
}

function pageLink( title, label = title ) {
	return element( 'a', '', element( 'bdi', '', label ) ).attr( 'href', mw.util.getUrl( title ) );
}

function categoryLink( name ) {
	return pageLink( categoryTitle( name ), name );
}

function diffLink( label, revision, earlier ) {
	const query = earlier ? { diff: revision, oldid: earlier } : { diff: revision };
	return element( 'a', 'diff', label ).attr( 'href', `${ mw.util.wikiScript() }?${ $.param( query ) }` );
}

function button( names, label, onClick ) {
	return element( 'button', `button ${ names }`, label ).attr( 'type', 'button' ).on( 'click', () => {
		onClick();
	} );
}

function checkbox( onChange ) {
	return element( 'input', 'checkbox' ).attr( 'type', 'checkbox' ).on( 'change', ( event ) => {
		onChange( event.target.checked );
	} );
}

function separated( items, separator = ' · ' ) {
	return [].concat( ...items.map( ( item ) => [ separator, item ] ) ).slice( 1 );
}

function notice( text ) {
	return box( 'notice', text ).attr( 'role', 'status' );
}

function loginNotice() {
	const href = mw.util.getUrl( 'Special:UserLogin', { returnto: mw.config.get( 'wgPageName' ) } );
	return notice( element( 'a', '', say( 'log-in' ) ).attr( 'href', href ) );
}

/**
 * A control that is hidden or disabled drops the focus, and the keyboard would start again from the top of the page.
 *
 * @param {jQuery} $fallback Takes the focus in that case. It is never taken from anywhere else.
 * @param {Function} redraw
 */
function keepingFocus( $fallback, redraw ) {
	const focused = document.activeElement;
	const wasInside = $fallback[ 0 ].contains( focused );
	redraw();
	if ( wasInside && ( focused.disabled || !focused.isConnected || focused.closest( '[hidden]' ) ) ) {
		$fallback[ 0 ].focus( { preventScroll: true } );
	}
}

module.exports = {
	element,
	fill,
	box,
	pageLink,
	categoryLink,
	diffLink,
	button,
	checkbox,
	separated,
	notice,
	loginNotice,
	keepingFocus
};
