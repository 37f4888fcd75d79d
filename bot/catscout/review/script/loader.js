// Joins the files into one script. Each of them runs when it is first required, as in a ResourceLoader package.

/**
 * @param {Object<string,Function>} files By their paths.
 * @return {Function} Takes a path, and gives what that file exports.
 */
// eslint-disable-next-line no-unused-vars
function loader( files ) {
	const modules = new Map();
	return function load( path ) {
		if ( !modules.has( path ) ) {
			const resolve = ( relative ) => new URL( relative, `file:///${ path }` ).pathname.slice( 1 );
			modules.set( path, { exports: {} } );
			files[ path ]( modules.get( path ), ( relative ) => load( resolve( relative ) ) );
		}
		return modules.get( path ).exports;
	};
}
