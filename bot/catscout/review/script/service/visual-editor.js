// VisualEditor. The changes go into its document as those of its own dialog for categories do.

const { categoryTitle, site } = require( '../wiki/site.js' );
const { CATEGORY, TEMPLATE } = require( '../wikitext/scan.js' );
const { Refusal } = require( '../words.js' );
const { Unsaved } = require( './unsaved.js' );

// Null unless the node is one call of one template.
function templateName( node ) {
	const parts = node.type === 'mwTransclusionBlock' && node.getAttribute( 'mw' ).parts;
	const call = parts && parts.length === 1 && parts[ 0 ].template;
	const title = call && site.parse( call.target.wt.trim(), TEMPLATE );
	return title ? title.name : null;
}

function isProse( node ) {
	return !node.isMetaData() && !node.isInternal() && node.type !== 'mwTransclusionBlock' && node.getLength() > 0;
}

// VisualEditor redraws its list of categories after each insertion. If it had to ask the wiki, an early list could win.
function lookUp( changes ) {
	const titles = changes.filter( ( change ) => change.add ).map( ( change ) => categoryTitle( change.add ) );
	const { linkCache } = window.ve.init.platform;
	return Promise.all( titles.map( ( title ) => linkCache.get( title ) ) ).catch( mw.log.warn );
}

class VisualEditor extends Unsaved {
	constructor( target ) {
		super();
		this.target = target;
		this.surface = target.getSurface().getModel();
		this.document = this.surface.getDocument();
		this.steps = [];
	}

	// The wiki turns the document into wikitext, as it does for "Review your changes".
	read() {
		return Promise.resolve( this.target.getWikitextFragment( this.document ) ).then(
			( text ) => this.pageWith( text ),
			() => {
				throw new Refusal( 'not-saved' );
			}
		);
	}

	nodes() {
		return this.document.getDocumentNode().children;
	}

	links( name ) {
		return this.document.getMetaList().getItemsInGroup( 'mwCategory' )
			.filter( ( item ) => site.parse( item.getAttribute( 'category' ), CATEGORY ).name === name );
	}

	// With the other categories or under the sort key, or else above stub templates and language links.
	placeForLink() {
		const nodes = this.nodes();
		const foot = nodes.slice( nodes.map( isProse ).lastIndexOf( true ) + 1 );
		const above = foot.filter( ( node ) => [ 'mwCategory', 'mwDefaultSort' ].includes( node.type ) ).pop();
		const below = foot.find( ( node ) => node.type === 'mwLanguage' || site.isStub( templateName( node ) ) );
		if ( above ) {
			return above.getOuterRange().end;
		}
		return below ? below.getOuterRange().start : this.document.getDocumentRange().end;
	}

	apply( changes ) {
		const fragment = this.surface.getFragment( null, true );
		for ( const { add } of changes.filter( ( change ) => change.add ) ) {
			const replaced = changes.filter( ( change ) => change.add === add ).map( ( change ) => change.remove );
			const [ old ] = [].concat( ...replaced.map( ( name ) => this.links( name ) ) );
			const sortkey = old ? old.getAttribute( 'sortkey' ) : '';
			if ( !this.links( add ).length ) {
				const link = { type: 'mwCategory', attributes: { category: categoryTitle( add ), sortkey } };
				fragment.insertMeta( link, this.placeForLink() );
			}
		}
		for ( const { remove } of changes ) {
			this.links( remove ).forEach( ( item ) => fragment.removeMeta( item ) );
		}
	}

	removeTags( tags ) {
		for ( const tag of this.nodes().filter( ( node ) => tags.isUncategorized( templateName( node ) ) ) ) {
			this.surface.getLinearFragment( tag.getOuterRange(), true ).removeContent();
		}
	}

	write( page, { changes, rewrite, tags } ) {
		return lookUp( changes ).then( () => {
			this.surface.breakpoint();
			this.apply( changes );
			this.removeTags( tags );
			this.surface.breakpoint();
			this.steps.push( this.document.getCompleteHistoryLength() );
			return { page: this.pageWith( rewrite( page.text ) ) };
		} );
	}

	undo( page, decision ) {
		if ( this.steps.pop() === this.document.getCompleteHistoryLength() ) {
			this.surface.undo();
		} else {
			this.apply( this.reversed( decision ) );
		}
		return Promise.resolve();
	}
}

module.exports = { VisualEditor };
