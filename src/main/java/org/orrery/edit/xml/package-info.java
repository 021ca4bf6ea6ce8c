/** Changes the text, attributes and elements of one document in the style that it already has. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.xml;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
