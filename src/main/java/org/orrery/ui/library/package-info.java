/** The panel of descriptors that entities are added from. */
@NullMarked
package org.orrery.ui.library;

import org.jspecify.annotations.NullMarked;
