// Runs on every page that the editor opens, so it loads nothing until there is something to do.

const settings = require( './settings.json' );

const LIBRARIES = [ 'mediawiki.api', 'mediawiki.storage', 'mediawiki.Title', 'mediawiki.user', 'mediawiki.util' ];
const MARKUP = 'table.catscout-report, ul.catscout-nothing, .catscout-review';

let hasStyles = false;

function withLibraries( callback ) {
	mw.loader.using( LIBRARIES ).then( () => {
		if ( !hasStyles ) {
			hasStyles = true;
			mw.util.addCSS( require( './styles.css' ) );
		}
		callback();
	} );
}

// Not a diff, a preview or an old revision.
function isCurrentView() {
	const revision = mw.config.get( 'wgRevisionId' );
	return mw.config.get( 'wgAction' ) === 'view' && revision > 0 && revision === mw.config.get( 'wgCurRevisionId' ) &&
		!mw.config.get( 'wgDiffNewId' );
}

function startReviews( $content ) {
	const $markup = $content.find( MARKUP );
	const isPageItself = $content.is( '#mw-content-text' ) || $content.parent().is( '#mw-content-text' );
	if ( $markup.length && isPageItself && isCurrentView() && !$markup.first().data( 'catscout' ) ) {
		$markup.first().data( 'catscout', true );
		withLibraries( () => require( './places/published.js' ).review( $content, $markup ) );
	}
}

function start() {
	mw.hook( 'wikipage.content' ).add( startReviews );
	if ( settings.service && mw.config.get( 'wgPageContentModel' ) === 'wikitext' ) {
		withLibraries( () => require( './service/places.js' ).addButtons( isCurrentView() ) );
	}
}

// An editor may have it both as a gadget and as a user script.
if ( !mw.libs.catscout ) {
	mw.libs.catscout = true;
	start();
}
