// Decides whether a page with the bot's markup gets buttons, and says why if it does not.

const { loginNotice, notice } = require( '../ui/elements.js' );
const { readPublished } = require( '../wiki/published.js' );
const { say } = require( '../words.js' );
const { flatten } = require( './markup.js' );
const { drawReport } = require( './report.js' );
const { drawPost } = require( './talk.js' );

function review( $content, $markup ) {
	const tell = ( $notice ) => $notice.insertBefore( $markup.first() );
	if ( !mw.user.isNamed() ) {
		tell( loginNotice() );
		return;
	}
	readPublished( mw.config.get( 'wgArticleId' ), mw.config.get( 'wgRevisionId' ) ).then( ( published ) => {
		if ( !published || published.isTooNew ) {
			tell( notice( say( published ? 'outdated' : 'unverified' ) ) );
			return;
		}
		flatten( $content );
		return ( published.kind === 'talk' ? drawPost : drawReport )( $content, published );
	} ).catch( ( error ) => tell( notice( say( 'load-failed', { error: error.message } ) ) ) );
}

module.exports = { review };
