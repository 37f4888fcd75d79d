// A box that completes the name of any category. Require it once "oojs-ui-widgets" has loaded.

const { completions } = require( '../wiki/categories.js' );
const { say } = require( '../words.js' );

// OOUI's mixins need a constructor function.
function CategoryInput() {
	CategoryInput.super.call( this, { placeholder: say( 'other-placeholder' ), classes: [ 'catscout-input' ] } );
	// The table scrolls sideways, and would cut the menu off.
	OO.ui.mixin.LookupElement.call( this, { $overlay: true, highlightFirst: false } );
	this.$input.attr( 'aria-label', say( 'other-placeholder' ) ).on( 'keydown', ( event ) => {
		if ( event.key === 'Escape' ) {
			this.emit( 'cancel' );
		} else if ( event.key === 'Enter' && !event.originalEvent.isComposing ) {
			// In the editing form, Enter would save the page.
			event.preventDefault();
			const item = this.lookupMenu.isVisible() && this.lookupMenu.findHighlightedItem();
			this.choose( item ? item.getData() : this.getValue() );
		}
	} );
}
OO.inheritClass( CategoryInput, OO.ui.TextInputWidget );
OO.mixinClass( CategoryInput, OO.ui.mixin.LookupElement );

Object.assign( CategoryInput.prototype, {
	getLookupRequest() {
		const request = $.Deferred();
		completions( this.getValue() ).then( request.resolve, request.reject );
		return request.promise( { abort: request.reject } );
	},

	getLookupCacheDataFromResponse( names ) {
		return names;
	},

	getLookupMenuOptionsFromData( names ) {
		return names.map( ( name ) => new OO.ui.MenuOptionWidget( { data: name, label: name } ) );
	},

	onLookupMenuChoose( item ) {
		this.choose( item.getData() );
	},

	choose( name ) {
		this.abortLookupRequest();
		this.closeLookupMenu();
		if ( name.trim() ) {
			this.emit( 'choose', name );
		}
	}
} );

module.exports = { CategoryInput };
