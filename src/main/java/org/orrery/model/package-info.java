/**
 * The typed view of the documents: descriptors, entities, members, inheritance and references, with
 * the indexes that let an edit cost only what it changed.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.model;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
