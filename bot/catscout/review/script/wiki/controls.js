// The community's two lists: /Rejected, which the script also writes, and /Blocklist.

const settings = require( '../settings.json' );
const lists = require( '../wikitext/control-lists.js' );
const { Refusal, say } = require( '../words.js' );
const { read, textOf } = require( './api.js' );
const { save } = require( './saving.js' );
const { site, takesCategories } = require( './site.js' );

const MOST_MOVES = 3;
const FRESH_MILLISECONDS = 5000;

// Anyone can turn a list into a redirect to some other page, so only a move in the log is followed.
function readList( title, moves = MOST_MOVES ) {
	return read( {
		titles: title,
		prop: 'info|revisions',
		rvprop: 'ids|content',
		rvslots: 'main',
		list: 'logevents',
		letype: 'move',
		letitle: title,
		lelimit: 1
	} ).then( ( { query } ) => {
		const page = query.pages[ 0 ];
		const move = query.logevents[ 0 ];
		if ( ( page.missing || page.redirect ) && move && move.params && moves ) {
			return readList( move.params.target_title, moves - 1 );
		}
		const [ revision ] = page.revisions || [];
		const wasMoved = moves < MOST_MOVES;
		return {
			id: page.pageid || 0,
			title: page.title,
			revision: revision ? revision.revid : 0,
			text: textOf( revision ) || '',
			isWritable: !page.redirect && page.contentmodel === 'wikitext' &&
				!( wasMoved && takesCategories( page.ns ) )
		};
	} );
}

class Controls {
	constructor() {
		this.rejectedFor = () => [];
		this.isBlocked = () => false;
		this.readAt = -Infinity;
		this.lastTask = Promise.resolve();
	}

	// One task at a time, so that quick decisions do not conflict with each other.
	enqueue( task ) {
		const result = this.lastTask.then( task );
		this.lastTask = result.catch( () => {} );
		return result;
	}

	refresh() {
		return this.enqueue( () => {
			if ( Date.now() - this.readAt < FRESH_MILLISECONDS ) {
				return;
			}
			const titles = [ settings.rejected, settings.blocklist ];
			return Promise.all( titles.map( ( title ) => readList( title ) ) ).then( ( [ rejected, blocklist ] ) => {
				this.rejectedFor = lists.readRejections( rejected.text, site );
				this.isBlocked = lists.readBlocklist( blocklist.text, site );
				this.readAt = Date.now();
			} );
		} );
	}

	/**
	 * @param {{id: number, title: string}} page
	 * @param {string[]} names
	 * @return {Promise<{line: string, revision: number|null}>} No revision if they had all been rejected already.
	 */
	reject( page, names ) {
		let line;
		return this.rewriteRejections( ( text ) => {
			const rejected = this.rejectedFor( page );
			const fresh = names.filter( ( name ) => !rejected.includes( name ) );
			line = lists.rejectionLine( page, fresh, site );
			const longer = fresh.length ? lists.withLine( text, line ) : text;
			return { text: longer, summary: summary( 'reject', page, fresh ) };
		} ).then( ( revision ) => ( { line, revision } ) );
	}

	withdraw( page, names, line ) {
		return this.rewriteRejections( ( text ) => {
			const shorter = lists.withoutLine( text, line );
			// Someone has rewritten the line, perhaps only by signing it.
			if ( shorter === text && text.includes( `(#${ page.id })` ) ) {
				throw new Refusal( 'undo-failed' );
			}
			return { text: shorter, summary: summary( 'withdraw', page, names ) };
		} );
	}

	rewriteRejections( compose ) {
		const attempt = () => readList( settings.rejected ).then( ( list ) => {
			if ( !list.isWritable ) {
				throw new Refusal( 'list-unusable', { page: list.title } );
			}
			this.rejectedFor = lists.readRejections( list.text, site );
			const edit = Object.assign( compose( list.text ), { watchlist: 'nochange' } );
			return edit.text === list.text ? null : save( list, edit ).then( ( revision ) => {
				this.rejectedFor = lists.readRejections( edit.text, site );
				return revision;
			} );
		} );
		// Several editors may be working through the same report.
		const again = ( error ) => error.key === 'conflict' ? attempt() : Promise.reject( error );
		return this.enqueue( () => attempt().catch( again ).catch( again ) );
	}
}

function summary( action, page, names ) {
	const categories = names.map( ( name ) => lists.mention( name, site ) ).join( ' ' );
	return say( `${ action }-summary`, { categories, page: `[[:${ page.title }]]` } );
}

module.exports = { controls: new Controls() };
