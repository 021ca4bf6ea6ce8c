/** Small pictures of assets, drawn in the background and cached. */
@NullMarked
package org.orrery.ui.common.thumbs;

import org.jspecify.annotations.NullMarked;
